// Generated from kernels/entries.hip.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Entry points. Define GFXGEN_ONLY, and GFXGEN_ONLY_<name>, to compile just one.
#include "scatter.hpp"

using namespace gfxgen;
using namespace gfxgen::kernels;

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_i32x1)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_add_i32x1(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::device, i32, 1, u32, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_i32x1_far)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_add_i32x1_far(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::device, i32, 1, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_i32x2)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_add_i32x2(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::device, i32, 2, u32, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_i32x2_far)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_add_i32x2_far(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::device, i32, 2, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_i32x4)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_add_i32x4(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::device, i32, 4, u32, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_i32x4_far)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_add_i32x4_far(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::device, i32, 4, u64, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_i32x1_system)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_add_i32x1_system(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::system, i32, 1, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_i32x2_system)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_add_i32x2_system(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::system, i32, 2, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_add_i32x4_system)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_add_i32x4_system(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_add, memory_kind::system, i32, 4, u64, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_i32x1)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_max_i32x1(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::device, i32, 1, u32, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_i32x1_far)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_max_i32x1_far(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::device, i32, 1, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_i32x2)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_max_i32x2(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::device, i32, 2, u32, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_i32x2_far)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_max_i32x2_far(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::device, i32, 2, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_i32x4)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_max_i32x4(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::device, i32, 4, u32, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_i32x4_far)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_max_i32x4_far(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::device, i32, 4, u64, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_i32x1_system)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_max_i32x1_system(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::system, i32, 1, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_i32x2_system)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_max_i32x2_system(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::system, i32, 2, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_max_i32x4_system)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_max_i32x4_system(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_max, memory_kind::system, i32, 4, u64, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_i32x1)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_min_i32x1(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::device, i32, 1, u32, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_i32x1_far)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_min_i32x1_far(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::device, i32, 1, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_i32x2)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_min_i32x2(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::device, i32, 2, u32, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_i32x2_far)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_min_i32x2_far(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::device, i32, 2, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_i32x4)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_min_i32x4(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::device, i32, 4, u32, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_i32x4_far)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_min_i32x4_far(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::device, i32, 4, u64, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_i32x1_system)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_min_i32x1_system(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::system, i32, 1, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_i32x2_system)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_min_i32x2_system(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::system, i32, 2, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_min_i32x4_system)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_min_i32x4_system(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::atomic_min, memory_kind::system, i32, 4, u64, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_i32x1)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_set_i32x1(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::device, i32, 1, u32, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_i32x1_far)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_set_i32x1_far(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::device, i32, 1, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_i32x2)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_set_i32x2(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::device, i32, 2, u32, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_i32x2_far)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_set_i32x2_far(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::device, i32, 2, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_i32x4)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_set_i32x4(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::device, i32, 4, u32, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_i32x4_far)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_set_i32x4_far(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::device, i32, 4, u64, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_i32x1_system)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_set_i32x1_system(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::system, i32, 1, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_i32x2_system)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_set_i32x2_system(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::system, i32, 2, u64, 4>(dst, src, index, weights, count, columns, table_rows);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_scatter_set_i32x4_system)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void scatter_set_i32x4_system(rows<i32> dst, rows<const i32> src, index_list index, rows<const f32> weights, i64 count, i64 columns, i64 table_rows) {
    kernels::scatter<memory_op::set, memory_kind::system, i32, 4, u64, 1>(dst, src, index, weights, count, columns, table_rows);
}
#endif
