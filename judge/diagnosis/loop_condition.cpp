#include "diagnosis/loop_condition.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge {
namespace {

bool is_listed(std::string_view word, std::string_view list) { return contains(split_words(list), word); }

/// Words that are not variables, though a bracket may follow them.
constexpr std::string_view condition_keywords =
    "if elif else for while switch sizeof in is and or not true false True False None NULL null nullptr EOF "
    "int long short char float double unsigned bool Math math std";

/// These give the same value each time, and change nothing.
constexpr std::string_view pure_calls =
    "abs fabs sqrt pow min max len str range strlen length size empty isEmpty charAt equals";

/// These change nothing but, at most, the object that they are called on, or scanf's arguments.
constexpr std::string_view contained_calls = "printf puts putchar print println scanf append push_back add";

constexpr std::string_view ways_out = "break return goto throw raise yield await assert del import asm";

class LoopReader {
 public:
  LoopReader(const Code& code, TokenRange repeated) : code_(code), repeated_(repeated) {}

  bool is_call(std::size_t at) const {
    return code_[at].kind == Token::Kind::Name && code_.is(at + 1, "(") &&
           !is_listed(code_[at].text, condition_keywords);
  }

  bool is_member(std::size_t at) const { return code_.is(at - 1, ".") || spells(at - 2, "->"); }

  /// Whether this use of a variable may change it, or a part of it.
  bool may_change(std::size_t at) const {
    std::size_t before = at;
    while (code_.is(before - 1, "(") || code_.is(before - 1, "*")) --before;
    const bool is_address = code_.is(before - 1, "&") && !code_.is(before - 2, "&");
    if (is_address || steps(before - 2) || spells(before - 2, ">>") || is_target(at)) return true;
    for (++at; at < repeated_.end;) {
      if (code_.is(at, "[")) {
        at = after_brackets(code_, at);
      } else if (code_.is(at, ")") || code_.is(at, ".")) {
        ++at;
      } else if (spells(at, "->")) {
        at += 2;
      } else if (is_member(at) && code_[at].kind == Token::Kind::Name) {
        if (is_call(at) && !is_listed(code_[at].text, pure_calls)) return true;
        ++at;
      } else {
        break;
      }
    }
    return steps(at) || assigns(at);
  }

  /// Whether an operator that changes something starts here. `>>` may read into a variable.
  bool has_effect(std::size_t at) const { return steps(at) || assigns(at) || spells(at, ">>"); }

 private:
  bool spells(std::size_t at, std::string_view symbols) const {
    for (std::size_t index = 0; index < symbols.size(); ++index) {
      if (!code_.is(at + index, symbols.substr(index, 1))) return false;
    }
    return true;
  }

  bool steps(std::size_t at) const { return spells(at, "++") || spells(at, "--"); }

  bool assigns(std::size_t at) const {
    if (code_.is(at, "=")) return !code_.is(at + 1, "=") && !is_listed(code_[at - 1].text, "= ! < >");
    return std::ranges::any_of(split_words("+= -= *= /= %= &= |= ^= := //= **= <<= >>= >>>="),
                               [&](auto symbols) { return spells(at, symbols); });
  }

  /// An argument of scanf, the container of a range-based `for`, or among the names that Python binds.
  bool is_target(std::size_t at) const {
    const bool is_python = code_.family == Family::Python;
    std::size_t start = at;
    while (start > repeated_.first && !(is_python ? code_[start].starts_line : code_.is(start, ";"))) --start;
    for (std::size_t index = start; index < at; ++index) {
      if (is_listed(code_[index].text, is_python ? "for as def class case" : "scanf :")) return true;
    }
    for (++at; is_python && at < repeated_.end && !code_[at].starts_line; ++at) {
      if (code_.is(at, "=") && assigns(at) && !code_.is(start, "print") && has_comma(start, at)) return true;
    }
    return false;
  }

  bool has_comma(std::size_t first, std::size_t end) const {
    while (first < end && !code_.is(first, ",")) ++first;
    return first < end;
  }

  const Code& code_;
  TokenRange repeated_;
};

/// Whether the file has a macro of this name that is more than a number, or a pointer or reference to it.
bool has_hidden_side(const Code& code, std::string_view name) {
  for (std::size_t at = 0; at < code.tokens.size(); ++at) {
    if (!code.is(at, name)) continue;
    if (code.is(at - 1, "define") && code[at + 1].kind != Token::Kind::Number) return true;
    if (code.is(at - 1, "&") && code.is(at - 2, "=")) return true;
    if (code.is(at - 1, "=") && code.is(at - 3, "&")) return true;
  }
  return false;
}

}  // namespace

std::size_t after_brackets(const Code& code, std::size_t index) {
  for (int depth = 0; index < code.tokens.size();) {
    const Token& token = code[index++];
    if (token.kind != Token::Kind::Symbol) continue;
    if (has_text("([{", token.text)) ++depth;
    if (has_text(")]}", token.text) && --depth <= 0) break;
  }
  return index;
}

std::optional<std::vector<std::string>> unchanged_variables(const Code& code, TokenRange condition,
                                                            TokenRange repeated,
                                                            const std::vector<std::string>& functions) {
  constexpr std::size_t longest_loop = 600;
  if (repeated.end - repeated.first > longest_loop) return std::nullopt;
  const LoopReader loop(code, repeated);
  std::vector<std::string> variables;
  for (std::size_t at = condition.first; at < condition.end; ++at) {
    const std::string name(code[at].text);
    if (loop.has_effect(at) || (loop.is_call(at) && !is_listed(name, pure_calls))) return std::nullopt;
    const bool is_never_true = condition.end == condition.first + 1 && is_listed(name, "0 false False");
    if (is_never_true || is_listed(name, "cin stdin errno")) return std::nullopt;
    const bool is_variable = code[at].kind == Token::Kind::Name && !loop.is_call(at) && !loop.is_member(at) &&
                             !is_listed(name, condition_keywords);
    if (is_variable && !contains(variables, name)) variables.push_back(name);
  }
  std::vector<std::string_view> names;
  for (std::size_t at = repeated.first; at < repeated.end; ++at) {
    const std::string_view name = code[at].text;
    if (code[at].kind != Token::Kind::Name) continue;
    const bool is_harmless =
        (is_listed(name, pure_calls) || is_listed(name, contained_calls)) && !contains(functions, name);
    if (is_listed(name, ways_out) || (loop.is_call(at) && !is_harmless)) return std::nullopt;
    if (contains(variables, name) && loop.may_change(at)) return std::nullopt;
    if (!contains(names, name)) names.push_back(name);
  }
  if (std::ranges::any_of(names, [&](auto name) { return has_hidden_side(code, name); })) return std::nullopt;
  return variables;
}

}  // namespace judge
