#include "sim/ir/module.hpp"

#include <algorithm>

#include "sim/ir/parser.hpp"

namespace gfxgen::runtime::sim::ir {

template <class Reader>
auto Module::reading(std::size_t line, Reader reader) const {
  try {
    return reader();
  } catch (const Error& error) {
    fail(error.what(), ", in line ", line + 1, " of its IR: ", trim(lines_[line]).substr(0, 200));
  }
}

Module::Module(std::string text) : text_(std::move(text)), lines_(split(text_, '\n')) {
  if (!contains(text_, "\ntarget triple = \"amdgcn")) fail("its code is not LLVM IR for amdgcn");
  for (std::size_t line = 0; line < lines_.size(); ++line) reading(line, [&] { index(line); });
}

void Module::index(std::size_t line) {
  const std::string_view text = lines_[line];
  if (text.starts_with("define ")) {
    Tokens tokens(text);
    while (!tokens.peek().starts_with('@')) tokens.take();
    functions_.emplace(tokens.name('@'), line);
  } else if (text.starts_with('@')) {
    variables_.emplace(Tokens(text).name('@'), line);
  } else if (text.starts_with('%')) {
    type_lines_.emplace(Tokens(text).name('%'), line);
  } else if (text.starts_with("attributes #")) {
    attributes_.emplace(Tokens(text.substr(text.find('#'))).peek(), text);
  } else if (const auto equals = text.starts_with('!') ? text.find(" = ") : std::string_view::npos;
             equals != std::string_view::npos) {
    if (const auto number = parse_number(text.substr(1, equals - 1)))
      metadata_.emplace(*number, text.substr(equals + 3));
  }
}

bool Module::defines_function(const std::string& name) const { return functions_.contains(name); }

bool Module::has_variable(const std::string& name) const { return variables_.contains(name); }

std::string_view Module::metadata(std::uint64_t number) const {
  const auto found = metadata_.find(number);
  return found == metadata_.end() ? "" : found->second;
}

Type Module::named_type(const std::string& name, int depth) {
  if (const auto known = types_.find(name); known != types_.end()) return known->second;
  const auto line = type_lines_.find(name);
  if (line == type_lines_.end()) fail("no type is named %", name);
  Parser parser(*this, lines_[line->second], depth);
  parser.take();
  parser.expect("=");
  parser.expect("type");
  return types_[name] = parser.take_if("opaque") ? Type::record({}) : parser.type();
}

Variable Module::variable(const std::string& name) {
  const std::size_t line = variables_.at(name);
  return reading(line, [&] {
    Parser parser(*this, lines_[line]);
    parser.take();
    parser.expect("=");
    Variable variable;
    bool is_external = false;
    while (!parser.take_if("global")) {
      variable.is_constant = parser.take_if("constant");
      variable.is_alias = parser.take_if("alias");
      if (variable.is_constant || variable.is_alias) break;
      if (parser.peek() == "addrspace") {
        variable.space = parser.space();
      } else {
        const std::string_view word = parser.take();
        is_external |= word == "external" || word == "extern_weak";
      }
    }
    variable.type = parser.type();
    if (variable.is_alias) {
      if (parser.peek() == "(") parser.skip();
      parser.expect(",");
      variable.initial = parser.typed_value();
    } else if (!is_external) {
      variable.initial = parser.value(variable.type);
    }
    variable.alignment = variable.type.alignment();
    while (!parser.at_end()) {
      if (parser.take() == "align") variable.alignment = parser.alignment();
    }
    return variable;
  });
}

void Module::read_attributes(std::string_view group, Function& function) const {
  const auto found = attributes_.find(group);
  if (found == attributes_.end()) fail("there are no attributes ", group);
  const std::string_view text = found->second;
  constexpr std::string_view kLimit = R"("amdgpu-flat-work-group-size"=")";
  if (const auto at = text.find(kLimit); at != std::string_view::npos) {
    const std::string_view range = split(text.substr(at + kLimit.size()), '"')[0];
    function.most_threads = parse_number(split(range, ',').back());
  }
  if (contains(text, "+wavefrontsize64")) function.wave_size = 64;
  // clang 23 has the second spelling.
  function.flushes_f32_subnormals = contains(text, R"("denormal-fp-math-f32"="preserve-sign)") ||
                                    contains(text, "float: preservesign");
}

void Module::read_header(std::string_view line, Function& function) {
  Parser parser(*this, line);
  while (!parser.at_type()) {
    function.is_kernel |= parser.peek() == "amdgpu_kernel";
    parser.skip_attribute();
  }
  function.result = parser.type();
  function.name = parser.name('@');
  parser.expect("(");
  parser.list(")", [&] {
    Parameter parameter{.name = "", .type = parser.type(), .referent = std::nullopt};
    while (parser.at_word()) {
      if (parser.peek() == "byval") fail("a parameter is passed byval");
      if (!parser.take_if("byref")) {
        parser.skip_attribute();
        continue;
      }
      parser.expect("(");
      parameter.referent = parser.type();
      parser.expect(")");
    }
    parameter.name = parser.name('%');
    function.parameters.push_back(std::move(parameter));
  });
  while (!parser.at_end()) {
    if (const std::string_view token = parser.take(); token.starts_with('#'))
      read_attributes(token, function);
  }
}

Function Module::function(const std::string& name) {
  Function function;
  std::size_t line = functions_.at(name);
  reading(line, [&] { read_header(lines_[line], function); });
  while (++line < lines_.size() && lines_[line] != "}") {
    std::string_view text = lines_[line];
    if (trim(text).empty() || trim(text).starts_with("#dbg_") || trim(text).starts_with(';'))
      continue;
    const std::size_t first = line;
    if (text.ends_with(" [")) {  // a switch has a line for each case
      while (line + 1 < lines_.size() && !trim(lines_[line]).starts_with(']')) ++line;
      text = {text.begin(), lines_[line].end()};
    }
    reading(first, [&] {
      Parser parser(*this, text);
      if (!text.starts_with(' ')) {
        const bool is_quoted = parser.peek().starts_with('"');
        function.blocks.push_back({is_quoted ? parser.string() : std::string(parser.take()), {}});
        return parser.expect(":");
      }
      if (function.blocks.empty()) {  // an entry with no label takes the next free number
        const auto unnamed = std::ranges::count_if(function.parameters, [](const Parameter& p) {
          return parse_number(p.name).has_value();
        });
        function.blocks.push_back({concat(unnamed), {}});
      }
      function.blocks.back().instructions.push_back(parser.instruction());
    });
  }
  if (line >= lines_.size() || function.blocks.empty()) fail("the IR of ", name, " is cut short");
  return function;
}

}  // namespace gfxgen::runtime::sim::ir
