// Generated from kernels/entries.hip.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Entry points. Define GFXGEN_ONLY, and GFXGEN_ONLY_<name>, to compile just one.
#include "runs.hpp"

using namespace gfxgen;
using namespace gfxgen::kernels;

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_bf16x1)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_add_bf16x1(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, bf16, 1, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_bf16x1_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_add_bf16x1_far(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, bf16, 1, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_bf16x2)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_add_bf16x2(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, bf16, 2, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_bf16x2_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_add_bf16x2_far(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, bf16, 2, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_bf16x4)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_add_bf16x4(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, bf16, 4, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_bf16x4_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_add_bf16x4_far(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, bf16, 4, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_bf16x8)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_add_bf16x8(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, bf16, 8, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_bf16x8_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_add_bf16x8_far(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, bf16, 8, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_add_bf16x1)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void merge_add_bf16x1(rows<bf16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_add, bf16, 1, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_add_bf16x1_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void merge_add_bf16x1_far(rows<bf16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_add, bf16, 1, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_add_bf16x2)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void merge_add_bf16x2(rows<bf16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_add, bf16, 2, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_add_bf16x2_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void merge_add_bf16x2_far(rows<bf16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_add, bf16, 2, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_add_bf16x4)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void merge_add_bf16x4(rows<bf16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_add, bf16, 4, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_add_bf16x4_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void merge_add_bf16x4_far(rows<bf16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_add, bf16, 4, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_bf16x1)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_max_bf16x1(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, bf16, 1, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_bf16x1_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_max_bf16x1_far(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, bf16, 1, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_bf16x2)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_max_bf16x2(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, bf16, 2, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_bf16x2_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_max_bf16x2_far(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, bf16, 2, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_bf16x4)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_max_bf16x4(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, bf16, 4, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_bf16x4_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_max_bf16x4_far(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, bf16, 4, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_bf16x8)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_max_bf16x8(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, bf16, 8, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_bf16x8_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_max_bf16x8_far(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, bf16, 8, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_max_bf16x1)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void merge_max_bf16x1(rows<bf16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_max, bf16, 1, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_max_bf16x1_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void merge_max_bf16x1_far(rows<bf16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_max, bf16, 1, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_max_bf16x2)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void merge_max_bf16x2(rows<bf16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_max, bf16, 2, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_max_bf16x2_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void merge_max_bf16x2_far(rows<bf16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_max, bf16, 2, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_max_bf16x4)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void merge_max_bf16x4(rows<bf16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_max, bf16, 4, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_max_bf16x4_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void merge_max_bf16x4_far(rows<bf16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_max, bf16, 4, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_bf16x1)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_min_bf16x1(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, bf16, 1, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_bf16x1_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_min_bf16x1_far(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, bf16, 1, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_bf16x2)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_min_bf16x2(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, bf16, 2, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_bf16x2_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_min_bf16x2_far(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, bf16, 2, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_bf16x4)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_min_bf16x4(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, bf16, 4, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_bf16x4_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_min_bf16x4_far(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, bf16, 4, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_bf16x8)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_min_bf16x8(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, bf16, 8, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_bf16x8_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_min_bf16x8_far(rows<bf16> dst, rows<const bf16> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, bf16, 8, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_min_bf16x1)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void merge_min_bf16x1(rows<bf16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_min, bf16, 1, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_min_bf16x1_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void merge_min_bf16x1_far(rows<bf16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_min, bf16, 1, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_min_bf16x2)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void merge_min_bf16x2(rows<bf16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_min, bf16, 2, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_min_bf16x2_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void merge_min_bf16x2_far(rows<bf16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_min, bf16, 2, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_min_bf16x4)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void merge_min_bf16x4(rows<bf16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_min, bf16, 4, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_min_bf16x4_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void merge_min_bf16x4_far(rows<bf16> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_min, bf16, 4, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_bf16x1)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_set_bf16x1(rows<bf16> dst, rows<const bf16> src, plan_lists plan, i64 columns) {
    kernels::copy_last<bf16, 1, u32, 4>(dst, src, plan, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_bf16x1_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_set_bf16x1_far(rows<bf16> dst, rows<const bf16> src, plan_lists plan, i64 columns) {
    kernels::copy_last<bf16, 1, u64, 4>(dst, src, plan, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_bf16x2)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_set_bf16x2(rows<bf16> dst, rows<const bf16> src, plan_lists plan, i64 columns) {
    kernels::copy_last<bf16, 2, u32, 4>(dst, src, plan, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_bf16x2_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_set_bf16x2_far(rows<bf16> dst, rows<const bf16> src, plan_lists plan, i64 columns) {
    kernels::copy_last<bf16, 2, u64, 4>(dst, src, plan, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_bf16x4)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_set_bf16x4(rows<bf16> dst, rows<const bf16> src, plan_lists plan, i64 columns) {
    kernels::copy_last<bf16, 4, u32, 4>(dst, src, plan, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_bf16x4_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_set_bf16x4_far(rows<bf16> dst, rows<const bf16> src, plan_lists plan, i64 columns) {
    kernels::copy_last<bf16, 4, u64, 4>(dst, src, plan, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_bf16x8)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_set_bf16x8(rows<bf16> dst, rows<const bf16> src, plan_lists plan, i64 columns) {
    kernels::copy_last<bf16, 8, u32, 4>(dst, src, plan, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_bf16x8_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void runs_set_bf16x8_far(rows<bf16> dst, rows<const bf16> src, plan_lists plan, i64 columns) {
    kernels::copy_last<bf16, 8, u64, 4>(dst, src, plan, columns);
}
#endif
