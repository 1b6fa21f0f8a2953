// Loads, stores and atomics: of LDS, through a pointer, and through a buffer descriptor.
#include "sim/assembly/cache_policy.hpp"
#include "sim/assembly/memory_table.hpp"

namespace gfxgen::runtime::sim::isa {
namespace {

using Path = MemoryOperation::Path;
using Kind = MemoryOperation::Kind;

class Access {
 public:
  Access(Line& line, MemoryOperation operation)
      : line_(line), ir_(line.ir), what_(std::move(operation)) {
    if (what_.path != Path::lds) policy_ = take_cache_policy(line);
    if (what_.path == Path::buffer && what_.kind == Kind::load && line.modifiers.take_flag("lds"))
      what_.kind = Kind::load_to_lds;
    what_.returns |= what_.kind == Kind::atomic && policy_.returns;
  }

  void translate() {
    if (what_.path == Path::buffer) {
      through_descriptor();
    } else if (what_.pair_step != 0) {
      pair_in_lds();
    } else {
      through_pointer();
    }
    line_.require_arguments(taken_);
  }

 private:
  const Argument& next() {
    if (taken_ == line_.arguments.size()) refuse("it has too few operands");
    return line_.arguments[taken_++];
  }

  Value read(const Argument& argument, const Type& type) {
    return line_.operands.read(argument, type);
  }
  std::uint64_t take(const char* modifier) {
    return line_.modifiers.take_number(modifier).value_or(0);
  }
  Value size() { return word(what_.type.stored_bytes()); }
  Value direct_target() { return read(named("m"), Type::pointer(Space::lds)); }

  void write(const Argument& target, const Value& loaded) {
    line_.operands.write(target, what_.is_signed ? ir_.sign_extend(loaded, 32) : loaded);
  }

  Value advance(const Value& pointer, const Value& bytes) {
    const Value moved = ir_.emit(Opcode::getelementptr, Type::integer(8), {pointer, bytes});
    return {moved.kind, pointer.type, moved.text};
  }

  Value advance(const Value& pointer, std::uint64_t bytes) {
    return advance(pointer, constant(bits_in(pointer.type), bytes));
  }

  /// Reads a base from the next operand, if this kind of instruction has one there.
  Value pointer_from(const Argument& address) {
    if (what_.path == Path::lds) return read(address, Type::pointer(Space::lds));
    if (what_.path == Path::flat) return read(address, Type::pointer(Space::generic));
    const Type global = Type::pointer(Space::global);
    const Argument& other = next();
    if (other.kind == Argument::Kind::off) return read(address, global);
    const bool is_scalar = what_.path == Path::scalar;
    const Value base = read(is_scalar ? address : other, global);
    if (is_scalar && other.kind == Argument::Kind::integer) return advance(base, other.number);
    const Value offset = read(is_scalar ? other : address, words(1));
    const bool is_signed = !is_scalar && line_.chip.generation == Generation::gfx125;
    return advance(base, is_signed ? ir_.sign_extend(offset, 64) : ir_.as(offset, words(2)));
  }

  /// Before gfx9, LDS drops an address's low bits. Scalar loads always do.
  [[nodiscard]] std::uint64_t alignment() const {
    if (what_.kind == Kind::atomic) return what_.type.alignment();
    return what_.path == Path::lds && line_.chip.name.starts_with("gfx8") ? what_.type.alignment()
                                                                          : 1;
  }

  Value access(const Value& pointer, const std::optional<Value>& data) {
    if (what_.kind == Kind::transpose)
      return ir_.call(concat("amdgcn.", what_.operation), what_.type, {pointer});
    const Value result = !data ? ir_.emit(Opcode::load, what_.type, {pointer})
                         : what_.kind == Kind::store
                             ? ir_.emit(Opcode::store, {}, {*data, pointer})
                             : ir_.emit(Opcode::atomicrmw, what_.type, {pointer, *data});
    ir::Instruction& instruction = ir_.code.back();
    instruction.alignment = alignment();
    if (what_.kind == Kind::atomic) {
      instruction.detail = what_.operation;
      instruction.ordering = Ordering::relaxed;
      instruction.scope = what_.path == Path::lds ? Scope::block : policy_.atomic_scope;
    } else {
      instruction.is_volatile = policy_.is_coherent;
    }
    return result;
  }

  /// [result,] address, [data,] [base]
  void through_pointer() {
    const bool has_data = what_.kind == Kind::store || what_.kind == Kind::atomic;
    const bool has_result = has_data ? what_.returns : what_.kind != Kind::load_to_lds;
    const Argument* target = has_result ? &next() : nullptr;
    const Argument& address = next();
    const auto data = has_data ? std::optional(read(next(), what_.type)) : std::nullopt;
    const Value pointer = pointer_from(address);
    if (what_.kind == Kind::load_to_lds) {
      ir_.call("amdgcn.global.load.lds", {},
               {pointer, direct_target(), size(), word(take("offset")), word(policy_.aux)});
      return;
    }
    const Value result = access(advance(pointer, take("offset")), data);
    if (target != nullptr) write(*target, result);
  }

  /// result, address; or address, data, data
  void pair_in_lds() {
    const Argument* target = what_.kind == Kind::load ? &next() : nullptr;
    const Value pointer = pointer_from(next());
    std::vector<Value> parts;
    for (const char* offset : {"offset0", "offset1"}) {
      const auto data = target == nullptr ? std::optional(read(next(), what_.type)) : std::nullopt;
      parts.push_back(access(advance(pointer, take(offset) * what_.pair_step), data));
    }
    if (target != nullptr) write(*target, ir_.join(parts));
  }

  /// [data,] offset, descriptor, scalar offset
  void through_descriptor() {
    const Argument* data = what_.kind == Kind::load_to_lds ? nullptr : &next();
    const Argument& given = next();
    const Value by_lane = line_.modifiers.take_flag("offen") ? read(given, words(1)) : word(0);
    const Value descriptor = read(next(), Type::vector(words(1), 4));
    const Value scalar = read(next(), words(1));
    const Value fixed = word(take("offset"));
    // The compiler, and not the caller, says whether an atomic's intrinsic returns.
    const Value aux = word(what_.kind == Kind::atomic ? policy_.aux & ~1U : policy_.aux);
    if (data == nullptr) {
      ir_.call("amdgcn.raw.buffer.load.lds", {},
               {descriptor, direct_target(), size(), by_lane, scalar, fixed, aux});
      return;
    }
    std::vector<Value> arguments = {descriptor, ir_.apply(Opcode::add, by_lane, fixed), scalar,
                                    aux};
    if (what_.kind == Kind::load) {
      const char* name =
          policy_.is_coherent ? "amdgcn.raw.atomic.buffer.load" : "amdgcn.raw.buffer.load";
      return write(*data, ir_.call(name, what_.type, arguments));
    }
    arguments.insert(arguments.begin(), read(*data, what_.type));
    if (what_.kind == Kind::store) {
      ir_.call("amdgcn.raw.buffer.store", {}, arguments);
      return;
    }
    const Value old = ir_.call(concat("amdgcn.raw.buffer.atomic.", what_.buffer_operation),
                               what_.type, arguments);
    if (what_.returns) write(*data, old);
  }

  Line& line_;
  Emitter& ir_;
  MemoryOperation what_;
  CachePolicy policy_;
  std::size_t taken_ = 0;
};

}  // namespace

bool translate_memory(Line& line) {
  auto operation = memory_operation_named(line.mnemonic);
  if (operation) Access(line, std::move(*operation)).translate();
  return operation.has_value();
}

}  // namespace gfxgen::runtime::sim::isa
