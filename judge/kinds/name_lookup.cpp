#include "kinds/name_lookup.hpp"

#include <cctype>

#include "base/text.hpp"
#include "kinds/overloads.hpp"
#include "source/facts.hpp"
#include "source/file_names.hpp"

namespace judge {
namespace {

constexpr int deepest_lookup = 20;

/// Whether a bare name here can be a member of the class around it.
bool is_inside_class(const Outline& code, std::size_t at) {
  if (!code.syntax->has_pointers) return true;
  std::size_t outer = at;
  while (code.nesting(outer).depth > 0 && code.enclosing(outer) != no_token) outer = code.enclosing(outer);
  while (code.is_any(outer - 1, "const noexcept override")) --outer;
  return !code.is(outer - 1, ")") || code.is(code.partner(outer - 1) - 2, "::") ||
         code.is_any(code.partner(outer - 1) - 2, ": , ~");
}

/// As in `Range(int n) : min(0), max(n) {}`, where the names are fields.
bool is_initializer(const Outline& code, std::size_t at) {
  if (!code.syntax->has_pointers || !code.is_any(at - 1, ": ,")) return false;
  while (code.is_name(at) && code.is_any(at + 1, "( {")) {
    at = code.partner(at + 1) + 1;
    if (!code.is(at, ",")) return code.is(at, "{");
    ++at;
  }
  return false;
}

/// The innermost binding that a bare name can mean, and of several in one scope the last before it.
const Binding* innermost_binding(const NamedSource& source, std::size_t at) {
  const bool is_called =
      source.code.is(at + 1, "(") || (source.code.is(at + 1, "<") && source.code.role(at + 1) == Role::Fixed);
  const auto rank = [&](const Binding& one) {
    return std::tuple(!one.type.empty(), one.scope.first, one.at < at, one.at < at ? one.at : 0);
  };
  const Binding* best = nullptr;
  for (const Binding* one : source.named(source.code[at].text)) {
    if (one->at == at && !source.code.is(at + 1, "->")) return one;
    const bool is_of_class = one->kind == Binding::Kind::Method || one->kind == Binding::Kind::Field;
    if (!one->scope.holds(at) || (is_called && one->is_data) || one->value == at) continue;
    if (is_of_class && is_called && !is_inside_class(source.code, at)) continue;
    if (best == nullptr || rank(*one) > rank(*best)) best = one;
  }
  return best;
}

/// As `import "hw/sort"` does for `sort`.
bool imports_own_package(const Outline& code, std::string_view name, const NameRules& rules) {
  return !rules.library_roots.empty() && std::ranges::any_of(code.tokens, [&](const Token& token) {
    if (token.kind != Token::Kind::Literal) return false;
    const auto path = split(token.content, '/');
    const auto at = static_cast<std::size_t>(&token - code.tokens.data());
    const bool is_import = code.is(at - 1, "import") || code.is(code.enclosing(at) - 1, "import");
    return is_import && !(code.is_name(at - 1) && !code.is(at - 1, "import")) && path.size() > 1 &&
           path.back() == name && !lists_word(rules.library_roots, path.front());
  });
}

}  // namespace

/// What stands before a dot.
struct NameLookup::Operand {
  enum class Kind { Unknown, Own, Module, LibraryValue };

  Kind kind = Kind::Unknown;
  NamePath path;  ///< Of the module, or of the value's type.
  bool may_lack_prefix = false;
};

bool NameLookup::is_own_module(const NamedSource& source, const NamePath& path) const {
  if (path.empty() || path.front() == ".") return true;
  return std::ranges::any_of(sources_, [&](const NamedSource& other) {
    const bool is_file = &other != &source && stem_of(other.name) == path.front();
    return rules_.files_are_modules && (is_file || has_text("/" + other.name, "/" + path.front() + "/"));
  });
}

Meaning NameLookup::find_anywhere(std::string_view name, Wanted is_wanted) const {
  for (const NamedSource& source : sources_) {
    for (const Binding* one : source.named(name)) {
      if (is_wanted(*one)) return {.home = &source, .binding = one};
    }
  }
  return {};
}

Meaning NameLookup::meaning_at(const NamedSource& source, std::size_t at, int depth) const {
  const Outline& code = source.code;
  const bool is_global = code.is(at - 1, "::") && !code.is(at - 2, ">") &&
                         (!code.is_name(at - 2) || code.is_any(at - 2, "return else"));
  const bool is_bare = code.is_name(at) && (!is_member(code, at) || is_global);
  return is_bare ? bare_meaning(source, at, depth) : member_meaning(source, at, depth);
}

/// Follows an import to the library, or to the file of the program that has the name.
Meaning NameLookup::followed(const Meaning& bound, int depth) const {
  if (bound.binding == nullptr || bound.binding->kind != Binding::Kind::Import) return bound;
  const NamePath& path = bound.binding->path;
  const bool is_own_type = !rules_.files_are_modules && !path.empty() &&
                           find_anywhere(path.back(), [](auto& one) {
                             return one.kind == Binding::Kind::Type || one.kind == Binding::Kind::Function;
                           }).home;
  if (!is_own_type && !is_own_module(*bound.home, path)) return {Meaning::Origin::Library, path};
  for (const NamedSource& other : sources_) {
    if (&other == bound.home || path.empty() || depth > deepest_lookup) continue;
    for (const Binding* one : other.named(path.back())) {
      if (one->is_global) return followed({.home = &other, .binding = one}, depth + 1);
    }
  }
  return {};
}

Meaning NameLookup::bare_meaning(const NamedSource& source, std::size_t at, int depth) const {
  const Outline& code = source.code;
  const std::string_view name = code[at].text;
  Meaning library{Meaning::Origin::Library, {std::string(name)}, true};
  if (code.is_any(at, "self this cls") || is_initializer(code, at)) return {};
  Meaning own{.home = &source, .binding = innermost_binding(source, at)};
  if (own.binding == nullptr && code.is(at + 1, ".") && imports_own_package(code, name, rules_)) return {};
  const auto opens_own = [&](const NamePath& path) { return is_own_module(source, path); };
  if (own.binding == nullptr &&
      (!rules_.files_are_modules || std::ranges::any_of(source.bindings.opened, opens_own))) {
    own = find_anywhere(
        name, [](auto& one) { return one.is_global && one.kind != Binding::Kind::Method && !one.is_data; });
    if (own.binding == nullptr && !code.is_any(at + 1, "( < ::")) {
      own = find_anywhere(name, [](auto& one) { return one.is_global || one.kind == Binding::Kind::Field; });
    } else if (own.binding == nullptr && rules_.types_lead && is_inside_class(code, at)) {
      own = find_anywhere(name, [](auto& one) {
        return one.kind == Binding::Kind::Method || one.kind == Binding::Kind::Function;
      });
    }
  }
  if (own.binding == nullptr) return library;
  // A variable that this file only uses may have its declaration in a header.
  if (rules_.types_lead && own.binding->is_data && own.binding->type.empty()) {
    const auto is_declared = [](auto& one) {
      return !one.type.empty() && (one.is_global || one.kind == Binding::Kind::Field);
    };
    if (Meaning declared = find_anywhere(name, is_declared); declared.home != nullptr) return declared;
  }
  const bool may_be_overloaded = code.syntax->has_pointers && code.syntax->has_overloads &&
                                 own.binding->kind == Binding::Kind::Function && code.is(at + 1, "(");
  if (!may_be_overloaded || own.binding->at == at) return followed(own, depth);
  for (const NamedSource& other : sources_) {
    for (const Binding* one : other.named(name)) {
      if (other.code.is(one->at + 1, "(") && may_call(code, at, other.code, one->at)) return own;
    }
  }
  return library;
}

Meaning NameLookup::member_meaning(const NamedSource& source, std::size_t at, int depth) const {
  using Kind = Binding::Kind;
  const Outline& code = source.code;
  const std::string name(code.is_name(at) ? code[at].text : code[at].content);
  const auto is_here = [&](const Binding* one) { return one->at == at; };
  if (std::ranges::any_of(source.named(name), is_here) && !code.is(at + 1, ".")) return {};
  Operand owner = operand_at(source, code.is(at - 2, "?") ? at - 3 : at - 2, depth + 1);
  const bool is_called = code.is(at + 1, "(") || !code.is_name(at);
  Meaning own = find_anywhere(name, [](auto& one) {
    return one.kind == Kind::Method || (one.kind == Kind::Field && !one.is_data) ||
           (one.kind == Kind::Function && !one.is_global);
  });
  if (own.binding == nullptr && !is_called) {
    own = find_anywhere(name, [](auto& one) {
      return one.kind == Kind::Field && (one.value != no_token || !one.type.empty());
    });
    if (own.binding == nullptr) own = find_anywhere(name, [](auto& one) { return one.kind == Kind::Field; });
  }
  if (owner.kind == Operand::Kind::Own) {
    if (own.binding == nullptr) own = find_anywhere(name, [](auto& one) { return one.is_global; });
    // A class of the student's may inherit the member from the library.
    if (own.binding != nullptr) return followed(own, depth);
  }
  // A name that nothing binds may be a variable whose declaration was missed.
  const bool is_guess = owner.may_lack_prefix && owner.path.size() == 1 && !code.is(at - 1, "::") &&
                        std::islower(static_cast<unsigned char>(owner.path.front().front())) != 0 &&
                        !lists_word(rules_.value_types, owner.path.front());
  const bool is_open = own.binding != nullptr && (owner.kind == Operand::Kind::Unknown || is_guess);
  if (is_open && !is_called) return own;
  const bool is_on_value =
      owner.kind != Operand::Kind::Module ||
      (code.syntax->has_pointers ? !code.is(at - 1, "::") : is_guess && rules_.types_lead && is_called);
  // Neither `options.max` nor `numeric_limits<int>::max()` is the library's function.
  const bool is_field = is_on_value && !is_called && !code.is(at - 1, "::") && !code.is_any(at + 1, ". :: <");
  const bool is_of_template = code.syntax->has_pointers && code.is(at - 1, "::") && code.is(at - 2, ">");
  if ((is_field || is_of_template) && lists_word(rules_.library_names, name)) return {};
  owner.path.push_back(name);
  return {is_open ? Meaning::Origin::Unsure : Meaning::Origin::Library, std::move(owner.path),
          owner.may_lack_prefix, is_on_value};
}

bool NameLookup::names_own_type(std::string_view type) const {
  return std::ranges::any_of(names_used(read_code(type, support_)), [&](std::string_view name) {
    return find_anywhere(name, [](auto& one) { return one.kind == Binding::Kind::Type; }).home != nullptr;
  });
}

NameLookup::Operand NameLookup::value_of(const Meaning& meaning, int depth) const {
  if (meaning.origin != Meaning::Origin::Own) {
    return meaning.is_on_value ? Operand()
                               : Operand{Operand::Kind::Module, meaning.path, meaning.may_lack_prefix};
  }
  const Binding* binding = meaning.binding;
  if (binding == nullptr ||
      (binding->kind != Binding::Kind::Variable && binding->kind != Binding::Kind::Field)) {
    return {Operand::Kind::Own};
  }
  const std::string_view outer = trim(binding->type.substr(0, binding->type.find_first_of("<[")));
  if (names_own_type(outer.ends_with("_ptr") ? binding->type : outer)) return {Operand::Kind::Own};
  if (lists_word(rules_.value_types, outer)) return {Operand::Kind::LibraryValue, {std::string(outer)}};
  Operand value = operand_at(*meaning.home, binding->value, depth + 1);
  if (value.kind == Operand::Kind::Unknown && outer.size() > 1) value.path = {std::string(outer)};
  return value;
}

NameLookup::Operand NameLookup::result_of_call(const NamedSource& source, std::size_t open, int depth) const {
  const Outline& code = source.code;
  std::size_t callee = open - 1;
  while (code.is(callee, "<>") ||
         (code.is(open - 1, ">") && callee > 0 && callee < code.size() && code.role(callee) == Role::Fixed)) {
    --callee;
  }
  if (!code.is_name(callee)) return {};
  if (code.is_any(callee, rules_.loading_words) && code[open + 1].kind == Token::Kind::Literal) {
    NamePath path = module_path(code[open + 1].content);
    return is_own_module(source, path) ? Operand{Operand::Kind::Own} : Operand{Operand::Kind::Module, path};
  }
  const Meaning called = meaning_at(source, callee, depth + 1);
  if (called.binding != nullptr && called.binding->kind == Binding::Kind::Type) return {Operand::Kind::Own};
  const bool constructs = code.is(callee - 1, "new") || code.is_any(callee, rules_.value_types);
  if (called.origin != Meaning::Origin::Library || !constructs) return {};
  return {Operand::Kind::LibraryValue, {called.path.back()}};
}

NameLookup::Operand NameLookup::operand_at(const NamedSource& source, std::size_t last, int depth) const {
  const Outline& code = source.code;
  if (depth > deepest_lookup || last >= code.size() || code.is_any(last, "null None nullptr super")) {
    return {};
  }
  if (code.is_name(last)) return value_of(meaning_at(source, last, depth), depth);
  if (code[last].kind != Token::Kind::Symbol) return {Operand::Kind::LibraryValue};
  const std::size_t open = code.partner(last);
  if (code.is(last, ")")) return result_of_call(source, open, depth);
  if (code.is(last, "}")) {
    return {code.syntax->indents_blocks ? Operand::Kind::LibraryValue : Operand::Kind::Own};
  }
  if (!code.is(last, "]")) return {};
  const bool is_subscript =
      !code[open].starts_line &&
      (code.is_name(open - 1) ? !is_reserved(code, code[open - 1].text) : code.is_any(open - 1, ") ]"));
  if (!is_subscript) return {Operand::Kind::LibraryValue};
  const Binding* items = code.is_name(open - 1) ? meaning_at(source, open - 1, depth + 1).binding : nullptr;
  return {items != nullptr && names_own_type(items->type) ? Operand::Kind::Own : Operand::Kind::Unknown};
}

}  // namespace judge
