#pragma once

#include "sim/models/model.hpp"

// The parts of number_models() that have files of their own.
namespace gfxgen::runtime::sim {

std::span<const Model> bit_models();       // numbers_bits.cpp: integers, bytes and bit fields
std::span<const Model> division_models();  // numbers_division.cpp: the steps of an exact division

}  // namespace gfxgen::runtime::sim
