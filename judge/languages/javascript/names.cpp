#include "kinds/bindings.hpp"
#include "languages/javascript/parts.hpp"

namespace judge::javascript {
namespace {

void add_import(Bindings& found, const Outline& code, std::size_t at, NamePath path) {
  std::erase_if(found.all, [&](const Binding& one) { return one.at == at; });
  found.all.push_back({Binding::Kind::Import, at, {0, code.size()}, true});
  found.all.back().path = std::move(path);
  found.inert.insert(at);
}

/// Reads `{a, b as c}` or `{a, b: c}`, which take members out of a module.
void add_members(Bindings& found, const Outline& code, std::size_t brace, const NamePath& module) {
  for (std::size_t at = brace + 1; code.is_name(at); at = code.next_of(at, ",") + 1) {
    NamePath path = module;
    path.emplace_back(code[at].text);
    found.inert.insert(at);
    add_import(found, code, code.is_any(at + 1, "as :") ? at + 2 : at, std::move(path));
    if (!code.is(code.next_of(at, ","), ",")) break;
  }
}

void read_import_statement(Bindings& found, const Outline& code, std::size_t start) {
  std::size_t from = start + 1;
  while (code.is_name(from) || code.is_any(from, "{ } , *")) ++from;
  if (code[from].kind != Token::Kind::Literal) return;
  const NamePath module = module_path(code[from].content);
  found.modules.emplace_back(start, module);
  for (std::size_t at = start + 1; at + 1 < from; ++at) {
    if (code.is(at, "{")) {
      add_members(found, code, at, module);
      at = code.partner(at);
    } else if (code.is_name(at) && !code.is(at, "as")) {
      add_import(found, code, at, module);
    }
  }
}

/// Reads `const {a} = require("m")` and `const {max} = Math`.
void read_destructuring(Bindings& found, const Outline& code, std::size_t brace) {
  std::size_t at = code.partner(brace) + 2;
  if (!code.is(at - 1, "=")) return;
  if (code.is(at, "require") && code[at + 2].kind == Token::Kind::Literal) {
    add_members(found, code, brace, module_path(code[at + 2].content));
  } else if (code.is_any(at, "Array JSON Math Number Object String globalThis")) {
    add_members(found, code, brace, read_path(code, at));
  }
}

Bindings read_bindings(const Outline& code) {
  Bindings found = declared_names(code);
  // A variable hides the global of its name, whatever it holds.
  for (Binding& one : found.all) one.is_data = one.is_data && one.kind == Binding::Kind::Field;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code.is_any(at, "require import") && code.is(at + 1, "(") &&
        code[at + 2].kind == Token::Kind::Literal) {
      found.modules.emplace_back(at, module_path(code[at + 2].content));
    } else if (code.is(at, "import") && code.is_top(at)) {
      read_import_statement(found, code, at);
    } else if (code.is_any(at, "const let var") && code.is(at + 1, "{")) {
      read_destructuring(found, code, at + 1);
    }
  }
  return found;
}

bool is_called_subscript(const Outline& code, std::size_t literal) {
  return code.is(literal - 1, "[") && code.is(literal + 1, "]") && code.is(literal + 2, "(");
}

std::string_view type_of_literal(const Outline& code, std::size_t at) {
  if (code[at].kind == Token::Kind::Literal && code[at].text.starts_with('/')) return "RegExp";
  return code.is(at, "[") && code.is_any(at - 1, "= ( , : return =>") ? "Array" : "";
}

}  // namespace

const NameRules name_rules{
    .read = read_bindings,
    .files_are_modules = true,
    .import_words = "",
    .loading_words = "require import",
    .open_module = {"globalThis"},
    .value_types = "Array Map Promise RegExp Set String",
    .library_names =
        "every filter find forEach includes indexOf join map max min parseInt reduce reverse slice some sort "
        "splice split",
    .customary_methods = "constructor toString",
    .type_implied = type_of_literal,
    .names_member = is_called_subscript};

}  // namespace judge::javascript
