#include "languages/native/declarations.hpp"

#include <algorithm>

#include "languages/native/parts.hpp"

namespace judge::native {
namespace {

/// The function outside any class or namespace whose body holds the token, or null.
const Function* free_function_at(const Outline& code, std::size_t at) {
  const auto found =
      std::ranges::find_if(code.functions(), [&](const Function& one) { return one.body.holds(at); });
  return found != code.functions().end() && code.enclosing(found->body.first) == no_token ? &*found : nullptr;
}

bool may_be_written(const Outline& code, std::size_t at) {
  // C++ may bind a reference to a whole argument or initialiser.
  const bool may_be_bound =
      code.syntax == &cpp_syntax && code.is_any(at - 1, "( , = {") && code.is_any(at + 1, ") , ; }");
  return code.assigns(at + 1) || code.follows_change(at) || may_be_bound;
}

std::optional<HiddenGlobal> hiding_of(const Outline& code, const Variable& global) {
  HiddenGlobal found{std::string(global.name), code[global.scope.first].line};
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (at == global.scope.first || !code.is(at, global.name) || code.is_any(at - 1, ". ->")) continue;
    const Function* function = free_function_at(code, at);
    const Variable* own = code.variable_at(at);
    if (own != nullptr && own != &global && (function == nullptr || own->scope.first > function->heading)) {
      const std::size_t declaration = own->scope.first;
      if (!has_number_type(*own) || code.is(declaration - 2, "extern")) return std::nullopt;
      const bool is_local = function != nullptr && code.is(code.enclosing(declaration), "{");
      if (is_local && found.local_line == 0 && may_be_written(code, at)) {
        found.local_line = code[declaration].line;
      }
    } else {
      // A use in a macro, or a declaration that the outline has missed, makes all uncertain.
      const bool follows_type = code.is_name(at - 1) && !code.is(at - 1, "return");
      if (function == nullptr || follows_type || may_be_written(code, at)) return std::nullopt;
      if (found.read_line == 0) found.read_line = code[at].line;
    }
  }
  return found.local_line > 0 && found.read_line > 0 ? std::optional(found) : std::nullopt;
}

}  // namespace

bool has_number_type(const Variable& variable) {
  return lists_word("int long short char float double bool unsigned signed size_t int64_t uint64_t ll",
                    variable.type);
}

std::optional<HiddenGlobal> hidden_global(const Outline& code) {
  for (const Variable& variable : code.variables().all) {
    const std::size_t name = variable.scope.first;
    const bool is_unset_global = code.enclosing(name) == no_token && !code.is_any(name + 1, "= {");
    if (!is_unset_global || !has_number_type(variable) || variable.is_array()) continue;
    if (auto found = hiding_of(code, variable)) return found;
  }
  return std::nullopt;
}

bool is_result_used(const Outline& code, std::size_t closing_brace) {
  const Function* function = free_function_at(code, closing_brace);
  if (function == nullptr || function->body.last != closing_brace ||
      !code.is(function->body.first - 1, ")")) {
    return false;
  }
  const std::string_view name = code[function->name].text;
  bool is_called = false;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (!code.is(at, name) || !code.is(at + 1, "(") || free_function_at(code, at) == nullptr) continue;
    is_called = true;
    if (!code.is_any(at - 1, "; { } ) : :: else") || !code.is(code.partner(at + 1) + 1, ";")) return true;
  }
  // A function that this file never calls is called by another, such as a test.
  return !is_called && name != "main";
}

}  // namespace judge::native
