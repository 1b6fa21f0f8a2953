// Generated from kernels/entries.hip.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Entry points. Define GFXGEN_ONLY, and GFXGEN_ONLY_<name>, to compile just one.
#include "runs.hpp"

using namespace gfxgen;
using namespace gfxgen::kernels;

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_f32x1)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_add_f32x1(rows<f32> dst, rows<const f32> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, f32, 1, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_f32x1_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_add_f32x1_far(rows<f32> dst, rows<const f32> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, f32, 1, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_f32x2)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_add_f32x2(rows<f32> dst, rows<const f32> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, f32, 2, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_f32x2_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_add_f32x2_far(rows<f32> dst, rows<const f32> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, f32, 2, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_f32x4)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_add_f32x4(rows<f32> dst, rows<const f32> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, f32, 4, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_add_f32x4_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_add_f32x4_far(rows<f32> dst, rows<const f32> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_add, f32, 4, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_add_f32x1)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void merge_add_f32x1(rows<f32> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_add, f32, 1, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_add_f32x1_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void merge_add_f32x1_far(rows<f32> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_add, f32, 1, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_add_f32x2)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void merge_add_f32x2(rows<f32> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_add, f32, 2, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_add_f32x2_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void merge_add_f32x2_far(rows<f32> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_add, f32, 2, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_add_f32x4)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void merge_add_f32x4(rows<f32> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_add, f32, 4, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_add_f32x4_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void merge_add_f32x4_far(rows<f32> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_add, f32, 4, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_f32x1)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_max_f32x1(rows<f32> dst, rows<const f32> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, f32, 1, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_f32x1_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_max_f32x1_far(rows<f32> dst, rows<const f32> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, f32, 1, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_f32x2)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_max_f32x2(rows<f32> dst, rows<const f32> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, f32, 2, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_f32x2_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_max_f32x2_far(rows<f32> dst, rows<const f32> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, f32, 2, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_f32x4)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_max_f32x4(rows<f32> dst, rows<const f32> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, f32, 4, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_max_f32x4_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_max_f32x4_far(rows<f32> dst, rows<const f32> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_max, f32, 4, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_max_f32x1)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void merge_max_f32x1(rows<f32> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_max, f32, 1, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_max_f32x1_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void merge_max_f32x1_far(rows<f32> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_max, f32, 1, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_max_f32x2)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void merge_max_f32x2(rows<f32> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_max, f32, 2, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_max_f32x2_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void merge_max_f32x2_far(rows<f32> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_max, f32, 2, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_max_f32x4)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void merge_max_f32x4(rows<f32> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_max, f32, 4, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_max_f32x4_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void merge_max_f32x4_far(rows<f32> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_max, f32, 4, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_f32x1)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_min_f32x1(rows<f32> dst, rows<const f32> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, f32, 1, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_f32x1_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_min_f32x1_far(rows<f32> dst, rows<const f32> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, f32, 1, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_f32x2)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_min_f32x2(rows<f32> dst, rows<const f32> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, f32, 2, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_f32x2_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_min_f32x2_far(rows<f32> dst, rows<const f32> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, f32, 2, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_f32x4)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_min_f32x4(rows<f32> dst, rows<const f32> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, f32, 4, u32, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_min_f32x4_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_min_f32x4_far(rows<f32> dst, rows<const f32> src, rows<const f32> weights, plan_lists plan, rows<f32> parts, i64 columns) {
    kernels::reduce_runs<memory_op::atomic_min, f32, 4, u64, 4>(dst, src, weights, plan, parts, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_min_f32x1)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void merge_min_f32x1(rows<f32> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_min, f32, 1, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_min_f32x1_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void merge_min_f32x1_far(rows<f32> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_min, f32, 1, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_min_f32x2)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void merge_min_f32x2(rows<f32> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_min, f32, 2, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_min_f32x2_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void merge_min_f32x2_far(rows<f32> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_min, f32, 2, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_min_f32x4)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void merge_min_f32x4(rows<f32> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_min, f32, 4, u32, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_merge_min_f32x4_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void merge_min_f32x4_far(rows<f32> dst, plan_lists plan, rows<f32> parts, i64 columns, i64 stride, i64 fan_in, i64 is_last) {
    kernels::merge_parts<memory_op::atomic_min, f32, 4, u64, 8>(dst, plan, parts, columns, stride, fan_in, is_last);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_f32x1)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_set_f32x1(rows<f32> dst, rows<const f32> src, plan_lists plan, i64 columns) {
    kernels::copy_last<f32, 1, u32, 4>(dst, src, plan, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_f32x1_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_set_f32x1_far(rows<f32> dst, rows<const f32> src, plan_lists plan, i64 columns) {
    kernels::copy_last<f32, 1, u64, 4>(dst, src, plan, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_f32x2)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_set_f32x2(rows<f32> dst, rows<const f32> src, plan_lists plan, i64 columns) {
    kernels::copy_last<f32, 2, u32, 4>(dst, src, plan, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_f32x2_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_set_f32x2_far(rows<f32> dst, rows<const f32> src, plan_lists plan, i64 columns) {
    kernels::copy_last<f32, 2, u64, 4>(dst, src, plan, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_f32x4)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_set_f32x4(rows<f32> dst, rows<const f32> src, plan_lists plan, i64 columns) {
    kernels::copy_last<f32, 4, u32, 4>(dst, src, plan, columns);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_runs_set_f32x4_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void runs_set_f32x4_far(rows<f32> dst, rows<const f32> src, plan_lists plan, i64 columns) {
    kernels::copy_last<f32, 4, u64, 4>(dst, src, plan, columns);
}
#endif
