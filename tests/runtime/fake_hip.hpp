#pragma once

#include <cstdint>
#include <string>
#include <vector>

/// What a test sets and sees of the double. It exports one, as `fake_hip`.
struct FakeHip {
  struct Module {
    int device;
    unsigned machine;  ///< The code object's EF_AMDGPU_MACH.
    std::string entry;
  };
  struct Launch {
    const Module* module = nullptr;
    void* stream = nullptr;
    std::uint64_t threads = 0;
    void* first_pointer = nullptr;
  };
  enum class Memory : std::uint8_t { device, fine_grained, managed, pinned, pageable };

  std::vector<const Module*> modules;
  Launch last_launch;
  std::uint64_t launches = 0;
  int current_device = 0;
  Memory memory = Memory::device;
  int memory_device = 0;
  void* capturing_stream = nullptr;
  int live_allocations = 0;
  bool refuses_modules = false;
  bool has_last_error = false;
};
