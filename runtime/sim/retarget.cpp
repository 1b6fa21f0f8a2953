#include "sim/retarget.hpp"

#include <algorithm>

#include "sim/chip.hpp"
#include "sim/rewrite_function.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

constexpr auto kNone = std::string_view::npos;

std::string without(std::string_view text, std::initializer_list<std::string_view> words) {
  std::string rest(text);
  for (const std::string_view word : words) {
    if (const auto at = rest.find(word); at != kNone) rest.erase(at, word.size());
  }
  return rest;
}

std::string string_constant(std::string_view name, const std::string& text) {
  std::string escaped;
  for (const char c : text) escaped += c == '"' ? "\\22" : c == '\\' ? "\\5C" : std::string(1, c);
  return concat("@", name, " = constant [", text.size() + 1, " x i8] c\"", escaped, "\\00\"\n");
}

class Module {
 public:
  Module(std::string_view ir, std::string entry)
      : lines_(split(ir, '\n')), entry_(std::move(entry)) {
    for (const std::string_view line : lines_) {
      if (line.starts_with("define ")) defined_.insert(global_name(line, line.find('@')));
    }
  }

  std::string retarget() {
    std::string text;
    for (auto line = lines_.begin(); line != lines_.end(); ++line) {
      if (line->starts_with("define ")) {
        const auto end = std::find(line, lines_.end(), "}");
        text += header(*line) + rewrite_function({line + 1, end}, defined_, host_) + "}\n";
        line = end;
      } else {
        text += top_level(*line) + "\n";
      }
    }
    if (launcher_.empty()) fail("the source has no GFXGEN_KERNEL named ", entry_);
    return flatten_spaces(text + launcher_ + host_.definitions() + numbers()) + description();
  }

 private:
  std::string top_level(std::string_view line) {
    if (line.starts_with("target ") || line.starts_with("@llvm.") ||
        line.starts_with("@__hip_cuid"))
      return "";
    if (line.starts_with("declare ") && contains(line, "@llvm.amdgcn.")) return "";
    if (line.starts_with('@')) return variable(line);
    if (!line.starts_with("attributes #")) return std::string(line);

    const std::string_view group = split(line, ' ').at(1);
    constexpr std::string_view limit = R"("amdgpu-flat-work-group-size"=")";
    if (const auto at = line.find(limit); at != kNone && group == entry_attributes_) {
      max_threads_ = parse_number(split(split(line.substr(at + limit.size()), '"')[0], ',').back())
                         .value_or(max_threads_);
    }
    return concat("attributes ", group, " = { nounwind }");
  }

  std::string variable(std::string_view line) {
    const std::string_view name = global_name(line, 0);
    const auto keyword = std::min(line.find(" global "), line.find(" constant "));
    if (keyword == kNone) return std::string(line);  // an alias
    const std::string_view qualifiers = line.substr(0, keyword);
    const std::string_view type =
        Typed::parse(split_operands(line.substr(line.find(' ', keyword + 1))).at(0)).type;
    const bool in_lds = contains(qualifiers, "addrspace(3)");
    if (in_lds && contains(qualifiers, " external ")) {
      // Every `extern __shared__` array is the launch's one block of dynamic LDS.
      if (!dynamic_lds_.empty()) return concat(name, " = internal alias i8, ptr ", dynamic_lds_);
      dynamic_lds_ = name;
      add_variable("dynamic_lds", name, "0");
      return concat(name, " = internal global [", kMostLdsBytes, " x i8] undef, align 256");
    }
    add_variable(in_lds                                          ? "lds"
                 : line.substr(keyword).starts_with(" constant") ? "constant"
                                                                 : "global",
                 name, size_expression(type));
    return without(line, {"local_unnamed_addr ", "unnamed_addr "});
  }

  void add_variable(const char* kind, std::string_view name, const std::string& bytes) {
    variables_.emplace_back(kind);
    variable_numbers_.push_back(concat("i64 ptrtoint (ptr ", name, " to i64)"));
    variable_numbers_.push_back("i64 " + bytes);
  }

  /// Makes a kernel an ordinary function, and writes the launcher if it is the wanted one.
  std::string header(std::string_view line) {
    if (!contains(line, " amdgpu_kernel ")) return std::string(line) + "\n";
    const std::string_view name = global_name(line, line.find('@'));
    const std::string_view list = bracketed(line, line.find('(', line.find('@')));
    std::vector<std::string> parameters;
    for (const std::string_view parameter : split_operands(list))
      parameters.push_back(Typed::parse(parameter).str());
    if (name == "@" + entry_) {
      write_launcher(split_operands(list));
      const std::string_view rest = line.substr(line.rfind(" #") + 1);
      entry_attributes_ = rest.substr(0, rest.find(' '));
    }
    return concat("define hidden void ", name, "(", join(parameters, ", "), ") {\n");
  }

  void write_launcher(const std::vector<std::string_view>& parameters) {
    launcher_ = "define void @gfxsim_entry(ptr %arguments) {\n";
    std::vector<std::string> values;
    for (const std::string_view parameter : parameters) {
      const std::size_t k = values.size();
      std::string_view type = Typed::parse(parameter).type;
      launcher_ += concat("  %slot", k, " = getelementptr ptr, ptr %arguments, i64 ", k,
                          "\n  %address", k, " = load ptr, ptr %slot", k, "\n");
      if (const auto at = parameter.find("byref("); at != kNone) {
        values.push_back(concat("ptr %address", k));
        type = bracketed(parameter, parameter.find('(', at));
      } else {
        launcher_ += concat("  %value", k, " = load ", type, ", ptr %address", k, ", align 1\n");
        values.push_back(concat(type, " %value", k));
      }
      parameter_numbers_.push_back("i64 " + size_expression(type));
    }
    launcher_ += concat("  call void @", entry_, "(", join(values, ", "), ")\n  ret void\n}\n");
  }

  [[nodiscard]] std::string numbers() const {
    std::vector<std::string> all = variable_numbers_;
    all.insert(all.end(), parameter_numbers_.begin(), parameter_numbers_.end());
    return concat("@gfxsim_numbers = constant [", all.size(), " x i64] [", join(all, ", "), "]\n");
  }

  [[nodiscard]] std::string description() const {
    const nlohmann::json facts = {{"intrinsics", host_.intrinsics()},
                                  {"variables", variables_},
                                  {"parameters", parameter_numbers_.size()},
                                  {"max_threads", max_threads_}};
    return string_constant("gfxsim_description", facts.dump());
  }

  std::vector<std::string_view> lines_;
  std::string entry_;
  std::set<std::string_view> defined_;
  HostCalls host_;
  std::string launcher_;
  std::string_view entry_attributes_;
  std::string_view dynamic_lds_;
  std::uint64_t max_threads_ = kMostThreads;
  std::vector<std::string> variables_;
  std::vector<std::string> variable_numbers_;
  std::vector<std::string> parameter_numbers_;
};

}  // namespace

std::string retarget(std::string_view device_ir, const std::string& entry) {
  return Module(device_ir, entry).retarget();
}

}  // namespace gfxgen::runtime::sim
