#include "kinds/import_bindings.hpp"

#include <algorithm>

namespace judge {
namespace {

Binding& add_import(const Outline& code, Bindings& found, std::size_t at) {
  return found.all.emplace_back(
      Binding{Binding::Kind::Import, at, {0, code.size()}, code.nesting(at).depth == 0});
}

/// As in `import s "sort"`.
bool read_renamed_package(const Outline& code, Bindings& found, std::size_t at) {
  if (!code.is_name(at) || code.is(at, "import") || code[at + 1].kind != Token::Kind::Literal ||
      !(code.is(at - 1, "import") || code.is(code.enclosing(at) - 1, "import"))) {
    return false;
  }
  add_import(code, found, at).path = module_path(code[at + 1].content);
  found.inert.insert(at);
  return true;
}

/// As in `use std::{cmp::{self, max}, io as input}`.
void read_group(const Outline& code, Bindings& found, std::size_t brace, const NamePath& module) {
  constexpr std::size_t longest_path = 20;
  for (std::size_t at = brace; module.size() < longest_path && code.is_any(at, "{ ,");
       at = code.next_of(at, ",")) {
    NamePath path = module;
    std::ranges::copy(read_path(code, ++at), std::back_inserter(path));
    if (path.size() == module.size()) continue;
    const bool is_self = path.back() == "self";
    if (is_self) path.pop_back();
    if (code.is(at + 1, "{")) {
      read_group(code, found, at + 1, path);
    } else {
      add_import(code, found, code.is(at, "as") ? at + 1 : is_self ? brace - 2 : at - 1).path = path;
    }
  }
}

bool read_statement(const Outline& code, Bindings& found, std::size_t& start) {
  const bool has_modifier = code.is_any(start + 1, "static namespace");
  std::size_t at = start + (has_modifier ? 2 : 1);
  NamePath path = read_path(code, at);
  if (!path.empty() && code.is(at, "::") && code.is(at + 1, "{")) {
    read_group(code, found, at + 1, path);
    while (start < std::min(code.partner(at + 1), code.size())) found.inert.insert(++start);
    return true;
  }
  const bool opens = code.is(start + 1, "namespace") || code.is(at + 1, "*");
  if (path.empty() || (!opens && !code.is_any(at, "; as"))) return false;
  if (opens) {
    found.opened.push_back(path);
    found.modules.emplace_back(start, path);
  } else {
    add_import(code, found, code.is(at, "as") ? at + 1 : at - 1).path = std::move(path);
  }
  while (start < at) found.inert.insert(++start);
  return true;
}

}  // namespace

bool read_import(const Outline& code, std::size_t& at, Bindings& found) {
  if (code.syntax->folders_are_packages) return read_renamed_package(code, found, at);
  return code.is_any(at, name_rules_of(*code.support).import_words) && !is_member(code, at) &&
         read_statement(code, found, at);
}

}  // namespace judge
