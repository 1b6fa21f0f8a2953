#include "sim/host_calls.hpp"

#include "sim/intrinsics.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

// The table is a HostTable. The last five functions stand in for compiler-rt, which may be absent.
constexpr std::string_view kSupport = R"(
@gfxsim_host = protected global [5 x ptr] zeroinitializer

define internal void @gfxsim.call(i32 %intrinsic, i32 %site, ptr %slots) {
  %machine = load ptr, ptr @gfxsim_host
  %call = load ptr, ptr getelementptr (ptr, ptr @gfxsim_host, i32 1)
  call void %call(ptr %machine, i32 %intrinsic, i32 %site, ptr %slots)
  ret void
}

define internal void @gfxsim.check(ptr %address, i64 %bytes, i32 %access, i32 %space, i32 %alignment) {
  %machine = load ptr, ptr @gfxsim_host
  %check = load ptr, ptr getelementptr (ptr, ptr @gfxsim_host, i32 2)
  call void %check(ptr %machine, ptr %address, i64 %bytes, i32 %access, i32 %space, i32 %alignment)
  ret void
}

define hidden float @__extendhfsf2(half %x) {
  %widen = load ptr, ptr getelementptr (ptr, ptr @gfxsim_host, i32 4)
  %bits = bitcast half %x to i16
  %word = zext i16 %bits to i32
  %wide = call float %widen(i32 %word)
  ret float %wide
}
)";

std::string narrowing_function(std::string_view name, std::string_view from, std::string_view to) {
  return concat("define hidden ", to, " @", name, "(", from, " %x) {\n",
                "  %narrow = load ptr, ptr getelementptr (ptr, ptr @gfxsim_host, i32 3)\n",
                "  %wide = ", from == "double" ? "bitcast " : "fpext ", from, " %x to double\n",
                "  %word = call i32 %narrow(double %wide, i32 ", to == "bfloat" ? 1 : 0, ")\n",
                "  %bits = trunc i32 %word to i16\n  %y = bitcast i16 %bits to ", to, "\n  ret ",
                to, " %y\n}\n");
}

std::string wrapper(std::size_t number, std::string_view result_type,
                    const std::vector<Typed>& arguments, bool is_modelled) {
  std::string parameters;
  std::string stores;
  for (std::size_t k = 0; k < arguments.size(); ++k) {
    parameters += concat(", ", arguments[k].type, " %a", k);
    if (!is_modelled) continue;  // it faults without looking, and its types may not fit a slot
    stores += concat("  %p", k, " = getelementptr i8, ptr %slots, i64 ", (k + 1) * kSlotBytes,
                     "\n  store ", arguments[k].type, " %a", k, ", ptr %p", k, ", align 1\n");
  }
  const std::string ending =
      result_type == "void" ? "  ret void\n"
                            : concat("  %result = load ", result_type,
                                     ", ptr %slots, align 1\n  ret ", result_type, " %result\n");
  return concat("define internal ", result_type, " @gfxsim.", number, "(i32 %site", parameters,
                ") {\n", "  %slots = alloca [", (arguments.size() + 1) * kSlotBytes,
                " x i8], align 16\n", stores, "  call void @gfxsim.call(i32 ", number,
                ", i32 %site, ptr %slots)\n", ending, "}\n");
}

}  // namespace

std::string HostCalls::call(const std::string& intrinsic, std::string_view result_type,
                            const std::vector<Typed>& arguments, std::size_t site) {
  std::vector<std::string> types = {std::string(result_type)};
  std::string values;
  for (const Typed& argument : arguments) {
    types.emplace_back(argument.type);
    values += ", " + argument.str();
  }
  const auto [known, is_new] = numbers_.emplace(intrinsic + join(types, ","), numbers_.size());
  if (is_new) {
    intrinsics_.push_back({{"name", intrinsic}, {"types", types}});
    wrappers_ += wrapper(known->second, result_type, arguments, find_model(intrinsic) != nullptr);
  }
  return concat("call ", result_type, " @gfxsim.", known->second, "(i32 ", site, values, ")");
}

std::string HostCalls::check(const Typed& pointer, const std::string& bytes, Access access,
                             std::uint64_t alignment) {
  if (pointer.space() == Space::constant)
    return "";  // kernel arguments and the compiler's own tables
  return concat("  call void @gfxsim.check(", pointer.str(), ", i64 ", bytes, ", i32 ",
                static_cast<int>(access), ", i32 ", static_cast<int>(pointer.space()), ", i32 ",
                alignment, ")\n");
}

std::string HostCalls::definitions() const {
  return concat(wrappers_, kSupport, narrowing_function("__truncsfhf2", "float", "half"),
                narrowing_function("__truncdfhf2", "double", "half"),
                narrowing_function("__truncsfbf2", "float", "bfloat"),
                narrowing_function("__truncdfbf2", "double", "bfloat"));
}

}  // namespace gfxgen::runtime::sim
