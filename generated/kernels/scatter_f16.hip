// Generated from kernels/entries.hip.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Entry points. Define GFXGEN_ONLY, and GFXGEN_ONLY_<name>, to compile just one.
#include "scatter.hpp"

using namespace gfxgen;
using namespace gfxgen::kernels;

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_f16x1)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_add_f16x1(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::device, f16, 1, u32, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_f16x1_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_add_f16x1_far(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::device, f16, 1, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_f16x2)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_add_f16x2(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::device, f16, 2, u32, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_f16x2_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_add_f16x2_far(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::device, f16, 2, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_f16x4)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_add_f16x4(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::device, f16, 4, u32, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_f16x4_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_add_f16x4_far(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::device, f16, 4, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_f16x8)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_add_f16x8(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::device, f16, 8, u32, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_f16x8_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_add_f16x8_far(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::device, f16, 8, u64, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_f16x1_system)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_add_f16x1_system(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::system, f16, 1, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_f16x2_system)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_add_f16x2_system(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::system, f16, 2, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_f16x4_system)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_add_f16x4_system(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::system, f16, 4, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_f16x8_system)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_add_f16x8_system(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::system, f16, 8, u64, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_f16x1)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_max_f16x1(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::device, f16, 1, u32, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_f16x1_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_max_f16x1_far(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::device, f16, 1, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_f16x2)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_max_f16x2(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::device, f16, 2, u32, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_f16x2_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_max_f16x2_far(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::device, f16, 2, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_f16x4)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_max_f16x4(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::device, f16, 4, u32, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_f16x4_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_max_f16x4_far(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::device, f16, 4, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_f16x8)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_max_f16x8(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::device, f16, 8, u32, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_f16x8_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_max_f16x8_far(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::device, f16, 8, u64, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_f16x1_system)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_max_f16x1_system(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::system, f16, 1, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_f16x2_system)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_max_f16x2_system(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::system, f16, 2, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_f16x4_system)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_max_f16x4_system(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::system, f16, 4, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_f16x8_system)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_max_f16x8_system(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::system, f16, 8, u64, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_f16x1)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_min_f16x1(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::device, f16, 1, u32, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_f16x1_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_min_f16x1_far(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::device, f16, 1, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_f16x2)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_min_f16x2(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::device, f16, 2, u32, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_f16x2_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_min_f16x2_far(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::device, f16, 2, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_f16x4)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_min_f16x4(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::device, f16, 4, u32, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_f16x4_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_min_f16x4_far(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::device, f16, 4, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_f16x8)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_min_f16x8(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::device, f16, 8, u32, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_f16x8_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_min_f16x8_far(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::device, f16, 8, u64, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_f16x1_system)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_min_f16x1_system(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::system, f16, 1, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_f16x2_system)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_min_f16x2_system(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::system, f16, 2, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_f16x4_system)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_min_f16x4_system(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::system, f16, 4, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_f16x8_system)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_min_f16x8_system(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::system, f16, 8, u64, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_f16x1)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_set_f16x1(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::device, f16, 1, u32, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_f16x1_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_set_f16x1_far(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::device, f16, 1, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_f16x2)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_set_f16x2(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::device, f16, 2, u32, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_f16x2_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_set_f16x2_far(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::device, f16, 2, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_f16x4)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_set_f16x4(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::device, f16, 4, u32, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_f16x4_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_set_f16x4_far(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::device, f16, 4, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_f16x8)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_set_f16x8(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::device, f16, 8, u32, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_f16x8_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_set_f16x8_far(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::device, f16, 8, u64, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_f16x1_system)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_set_f16x1_system(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::system, f16, 1, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_f16x2_system)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_set_f16x2_system(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::system, f16, 2, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_f16x4_system)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_set_f16x4_system(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::system, f16, 4, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_f16x8_system)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void scatter_set_f16x8_system(rows<f16> dst, rows<const f16> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::system, f16, 8, u64, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif
