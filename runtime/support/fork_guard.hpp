#pragma once

namespace gfxgen::runtime {

/// While one exists, fork() in another thread waits. Every lock in the runtime is taken under one,
/// so that no child inherits a lock whose owner it lacks.
class ForkGuard {
 public:
  ForkGuard();
  ~ForkGuard();
  ForkGuard(const ForkGuard&) = delete;
  ForkGuard& operator=(const ForkGuard&) = delete;
};

}  // namespace gfxgen::runtime
