#pragma once

#include "gfxgen/runtime/device.hpp"
#include "sim/engine/observer.hpp"
#include "sim/engine/program.hpp"

namespace gfxgen::runtime::sim {

/// A launch calls this now and then on its own thread, and ends with whatever it throws.
void set_interrupt_check(void (*check)());

class SimKernel final : public Kernel {
 public:
  /// Warns of whatever in the kernel is not modelled.
  SimKernel(const Chip& chip, std::uint32_t seed, std::string ir_text, const std::string& symbol);

  void launch(const Launch& launch) const override { launch_observed(launch, {}); }
  void launch_observed(const Launch& launch, std::span<Observer* const> observers) const;
  [[nodiscard]] std::optional<std::vector<std::size_t>> parameter_sizes() const override;

  [[nodiscard]] const Program& program() const { return *program_; }

 private:
  std::uint32_t seed_;
  std::unique_ptr<const Program> program_;
};

}  // namespace gfxgen::runtime::sim
