#include "diagnosis/loop_condition.hpp"

#include "base/text.hpp"

namespace judge {
namespace {

/// Words that are not variables, though a bracket may follow them.
constexpr Words condition_keywords =
    "if elif else for while switch sizeof in is and or not true false True False None NULL null nullptr EOF "
    "int long short char float double unsigned bool Math math std";

/// These give the same value each time, and change nothing.
constexpr Words pure_calls =
    "abs fabs sqrt pow min max len str range strlen length size empty isEmpty charAt equals";

/// These change nothing but, at most, the object that they are called on, or scanf's arguments.
constexpr Words contained_calls = "printf puts putchar print println scanf append push_back add";

constexpr Words ways_out = "break return goto throw raise yield await assert del import asm";

bool is_call_at(const Outline& code, std::size_t at) {
  return code.is_name(at) && code.is(at + 1, "(") && !code.is_any(at, condition_keywords);
}

/// An argument of scanf, the container of a range-based `for`, or among the names that a line binds.
bool is_bound_at(const Outline& code, std::size_t at, TokenSpan repeated) {
  const bool by_lines = code.syntax->indents_blocks;
  bool has_comma = false;
  std::size_t start = at;
  while (start > repeated.first && !(by_lines ? code[start].starts_line : code.is(start, ";"))) {
    if (code.is_any(--start, by_lines ? "for as def class case" : "scanf : ::")) return true;
    has_comma |= code.is(start, ",");
  }
  for (++at; by_lines && at <= repeated.last && !code[at].starts_line; ++at) {
    has_comma |= code.is(at, ",");
    if (code.is(at, "=") && has_comma && !code.is(start, "print")) return true;
  }
  return false;
}

/// Whether this use of a variable may change it, or a part of it.
bool may_change_at(const Outline& code, std::size_t at, TokenSpan repeated) {
  std::size_t first = at;
  while (code.is_any(first - 1, "( *")) --first;
  if (code.follows_change(first) || is_bound_at(code, at, repeated)) return true;
  for (++at; at <= repeated.last; at = (code.is(at, "[") ? code.partner(at) : at) + 1) {
    const bool is_member = code.is_name(at) && code.is_any(at - 1, ". ->");
    if (is_member && is_call_at(code, at) && !code.is_any(at, pure_calls)) return true;
    if (!is_member && !code.is_any(at, "[ ) . ->")) break;
  }
  return code.assigns(at);
}

/// Whether the file has a macro of this name that is more than a number, or a pointer or reference to it.
bool has_macro_or_alias(const Outline& code, std::string_view name) {
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (!code.is(at, name)) continue;
    if (code.is(at - 1, "define") && code[at + 1].kind != Token::Kind::Number) return true;
    if (code.is(at - 1, "&") && code.is(at - 2, "=")) return true;
    if (code.is(at - 1, "=") && code.is_any(at - 3, "& &&")) return true;
  }
  return false;
}

}  // namespace

std::optional<std::vector<std::string>> unchanged_variables(const Outline& code, const Loop& loop,
                                                            const std::vector<std::string_view>& functions) {
  constexpr std::size_t longest_loop = 600;
  if (!loop.condition || loop.repeated.last - loop.repeated.first >= longest_loop) return std::nullopt;
  const auto [first, last] = *loop.condition;
  if (first == last && code.is_any(first, "0 false False")) return std::nullopt;
  std::vector<std::string> variables;
  for (std::size_t at = first; at <= last; ++at) {
    const bool may_read_input =
        code.is_any(at, "cin stdin errno >>") || (code.is(at, ">") && code.is(at + 1, ">"));
    const bool is_call = is_call_at(code, at);
    if (code.assigns(at) || may_read_input || (is_call && !code.is_any(at, pure_calls))) return std::nullopt;
    const bool is_variable =
        code.is_name(at) && !is_call && !code.is_any(at - 1, ". ->") && !code.is_any(at, condition_keywords);
    if (is_variable && !contains(variables, code[at].text)) variables.emplace_back(code[at].text);
  }
  std::vector<std::string_view> names;
  for (std::size_t at = loop.repeated.first; at <= loop.repeated.last; ++at) {
    const std::string_view name = code[at].text;
    if (!code.is_name(at)) continue;
    const bool is_harmless =
        (code.is_any(at, pure_calls) || code.is_any(at, contained_calls)) && !contains(functions, name);
    if (code.is_any(at, ways_out) || (is_call_at(code, at) && !is_harmless)) return std::nullopt;
    if (contains(variables, name) && may_change_at(code, at, loop.repeated)) return std::nullopt;
    add_once(names, name);
  }
  if (std::ranges::any_of(names, [&](auto name) { return has_macro_or_alias(code, name); })) {
    return std::nullopt;
  }
  return variables;
}

}  // namespace judge
