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
  /// How many of each kind were made. Python reads it through fake_hip_allocations().
  struct Allocations {
    int plain = 0;
    int pooled = 0;
    int in_heap = 0;  ///< From a pool that lives in the virtual-memory heap of ROCm 7.
    int in_graph = 0;
    int live = 0;
  };
  /// One in the global mode, which forbids the unsafe calls of every thread.
  struct Capture {
    void* stream = nullptr;
    bool is_blocking = false;  ///< Whether its stream was made without hipStreamNonBlocking.
    bool is_void = false;
  };

  std::vector<const Module*> modules;
  Launch last_launch;
  std::uint64_t launches = 0;
  int current_device = 0;
  Memory memory = Memory::device;
  int memory_device = 0;
  Capture capture;
  Allocations allocations;
  int waits = 0;
  bool refuses_pools = false;
  bool refuses_modules = false;
  bool has_last_error = false;
};
