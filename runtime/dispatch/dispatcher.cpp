#include "gfxgen/runtime/dispatcher.hpp"

#include "dispatch/cache.hpp"
#include "dispatch/own_source.hpp"
#include "support/fork_guard.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

Product product_for(const Device& device) {
  return device.is_simulated() ? Product::simulation : Product::binary;
}

}  // namespace

Dispatcher::Dispatcher(std::shared_ptr<const Library> library, std::shared_ptr<Device> device)
    : library_(std::move(library)),
      device_(std::move(device)),
      target_(select_target(*library_, device_->target())),
      slots_(library_->kernels().size()) {}

const Kernel& Dispatcher::kernel(const KernelInfo& info, Stream stream) {
  Slot& slot = slots_.at(static_cast<std::size_t>(&info - library_->kernels().data()));
  if (const Kernel* ready = slot.ready.load(std::memory_order_acquire)) return *ready;

  if (device_->is_capturing(stream)) {
    fail(info.entry,
         " cannot be loaded while its stream captures a graph; prepare first, or run it once");
  }
  const ForkGuard guard;
  const std::scoped_lock lock(slot.mutex);
  if (!slot.kernel) {
    const Job job = job_for(*library_, info, TargetId::parse(target_), product_for(*device_));
    slot.kernel = device_->load(Cache().fetch(job), info.entry);
    slot.ready.store(slot.kernel.get(), std::memory_order_release);
  }
  return *slot.kernel;
}

std::unique_ptr<Kernel> Dispatcher::compile(const std::string& source, const std::string& entry,
                                            const std::vector<std::string>& defines) {
  const ForkGuard guard;
  return device_->load(binary_of(*this, source, entry, defines), entry);
}

std::string binary_of(const Dispatcher& dispatcher, const std::string& source,
                      const std::string& entry, const std::vector<std::string>& defines) {
  if (!is_identifier(entry)) fail("a kernel's name must be an identifier, not '", entry, "'");
  if (source.find('\0') != std::string::npos)
    fail("the source of ", entry, " holds a NUL character");
  for (const std::string& define : defines) {
    if (!is_identifier(split(define, '=')[0]) ||
        define.find_first_of(std::string("\0\r\n", 3)) != std::string::npos) {
      fail("a define must be NAME or NAME=VALUE on one line, not '", define, "'");
    }
  }
  const ForkGuard guard;
  return Cache().fetch({dispatcher.library(), TargetId::parse(dispatcher.target()),
                        product_for(*dispatcher.device()), entry, source, defines});
}

}  // namespace gfxgen::runtime
