// Generated from kernels/entries.hip.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Entry points. Define GFXGEN_ONLY, and GFXGEN_ONLY_<name>, to compile just one.
#include "runs.hpp"

using namespace gfxgen;
using namespace gfxgen::kernels;

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_f16x1)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_add_f16x1(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, f16, 1, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_f16x1_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_add_f16x1_far(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, f16, 1, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_f16x2)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_add_f16x2(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, f16, 2, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_f16x2_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_add_f16x2_far(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, f16, 2, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_f16x4)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_add_f16x4(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, f16, 4, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_f16x4_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_add_f16x4_far(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, f16, 4, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_f16x8)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_add_f16x8(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, f16, 8, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_f16x8_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_add_f16x8_far(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, f16, 8, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_add_f16x1)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void merge_add_f16x1(rows<f16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_add, f16, 1, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_add_f16x1_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void merge_add_f16x1_far(rows<f16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_add, f16, 1, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_add_f16x2)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void merge_add_f16x2(rows<f16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_add, f16, 2, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_add_f16x2_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void merge_add_f16x2_far(rows<f16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_add, f16, 2, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_add_f16x4)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void merge_add_f16x4(rows<f16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_add, f16, 4, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_add_f16x4_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void merge_add_f16x4_far(rows<f16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_add, f16, 4, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_f16x1)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_max_f16x1(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, f16, 1, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_f16x1_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_max_f16x1_far(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, f16, 1, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_f16x2)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_max_f16x2(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, f16, 2, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_f16x2_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_max_f16x2_far(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, f16, 2, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_f16x4)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_max_f16x4(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, f16, 4, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_f16x4_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_max_f16x4_far(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, f16, 4, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_f16x8)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_max_f16x8(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, f16, 8, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_f16x8_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_max_f16x8_far(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, f16, 8, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_max_f16x1)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void merge_max_f16x1(rows<f16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_max, f16, 1, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_max_f16x1_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void merge_max_f16x1_far(rows<f16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_max, f16, 1, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_max_f16x2)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void merge_max_f16x2(rows<f16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_max, f16, 2, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_max_f16x2_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void merge_max_f16x2_far(rows<f16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_max, f16, 2, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_max_f16x4)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void merge_max_f16x4(rows<f16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_max, f16, 4, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_max_f16x4_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void merge_max_f16x4_far(rows<f16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_max, f16, 4, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_f16x1)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_min_f16x1(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, f16, 1, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_f16x1_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_min_f16x1_far(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, f16, 1, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_f16x2)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_min_f16x2(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, f16, 2, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_f16x2_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_min_f16x2_far(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, f16, 2, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_f16x4)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_min_f16x4(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, f16, 4, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_f16x4_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_min_f16x4_far(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, f16, 4, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_f16x8)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_min_f16x8(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, f16, 8, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_f16x8_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_min_f16x8_far(rows<f16> dst, rows<const f16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, f16, 8, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_min_f16x1)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void merge_min_f16x1(rows<f16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_min, f16, 1, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_min_f16x1_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void merge_min_f16x1_far(rows<f16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_min, f16, 1, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_min_f16x2)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void merge_min_f16x2(rows<f16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_min, f16, 2, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_min_f16x2_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void merge_min_f16x2_far(rows<f16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_min, f16, 2, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_min_f16x4)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void merge_min_f16x4(rows<f16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_min, f16, 4, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_min_f16x4_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void merge_min_f16x4_far(rows<f16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_min, f16, 4, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_f16x1)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_set_f16x1(rows<f16> dst, rows<const f16> src, plan_lists plan, i64 columns) {
    kernels::copy_last<f16, 1, u32, 4>(dst, src, plan, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_f16x1_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_set_f16x1_far(rows<f16> dst, rows<const f16> src, plan_lists plan, i64 columns) {
    kernels::copy_last<f16, 1, u64, 4>(dst, src, plan, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_f16x2)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_set_f16x2(rows<f16> dst, rows<const f16> src, plan_lists plan, i64 columns) {
    kernels::copy_last<f16, 2, u32, 4>(dst, src, plan, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_f16x2_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_set_f16x2_far(rows<f16> dst, rows<const f16> src, plan_lists plan, i64 columns) {
    kernels::copy_last<f16, 2, u64, 4>(dst, src, plan, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_f16x4)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_set_f16x4(rows<f16> dst, rows<const f16> src, plan_lists plan, i64 columns) {
    kernels::copy_last<f16, 4, u32, 4>(dst, src, plan, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_f16x4_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_set_f16x4_far(rows<f16> dst, rows<const f16> src, plan_lists plan, i64 columns) {
    kernels::copy_last<f16, 4, u64, 4>(dst, src, plan, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_f16x8)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_set_f16x8(rows<f16> dst, rows<const f16> src, plan_lists plan, i64 columns) {
    kernels::copy_last<f16, 8, u32, 4>(dst, src, plan, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_f16x8_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void runs_set_f16x8_far(rows<f16> dst, rows<const f16> src, plan_lists plan, i64 columns) {
    kernels::copy_last<f16, 8, u64, 4>(dst, src, plan, columns);
}
#endif
