#pragma once

#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "source/syntax.hpp"

namespace judge {

/// The index of a token that does not exist. Code may step from it, and still finds no token.
constexpr std::size_t no_token = std::numeric_limits<std::size_t>::max() / 2;

/// From the token `first` to the token `last`, with both.
struct TokenSpan {
  std::size_t first = 0;
  std::size_t last = 0;

  bool holds(std::size_t at) const { return first <= at && at <= last; }
};

/// Where a token stands. A bracket is outside itself, and each branch of an `#if` starts in the same place.
struct Nesting {
  std::size_t partner = no_token;    ///< The other bracket of a pair.
  std::size_t enclosing = no_token;  ///< The nearest opening bracket around the token.
  std::size_t block = no_token;      ///< The nearest opening brace around it.
  int depth = 0;                     ///< In parentheses and braces, but for those of a namespace.
  bool in_directive = false;
  bool is_optional = false;   ///< It is compiled only if some macro is defined.
  bool is_uncertain = false;  ///< It lies in a branch of an `#if` that may not be compiled.
  bool is_dead = false;       ///< It lies under `#if 0`.
};

struct Function {
  std::size_t heading = 0;  ///< The first token.
  std::size_t name = 0;     ///< The parameters follow it in parentheses.
  TokenSpan body;           ///< With its braces, or from its colon.
  bool is_named = true;     ///< Not so for a lambda, or for what a macro such as `TEST(a, b)` defines.
  bool is_outermost = true;
};

struct Class {
  std::size_t name = 0;
  std::size_t brace = no_token;  ///< That opens its body.
  bool is_public = false;
};

struct Loop {
  TokenSpan whole;
  TokenSpan repeated;                  ///< All that runs in each round, with the condition.
  std::optional<TokenSpan> condition;  ///< Absent for a loop over a range. That of `for (;;)` has no tokens.
};

struct Variable {
  std::string_view name;
  std::string_view type;  ///< Without the `*` and `[]` around the name. Of `unsigned int`, the last word.
  std::string shape;      ///< Equal for two that can stand in for each other, as all numbers can.
  TokenSpan scope;        ///< It starts at the name in the declaration.

  bool is_array() const { return shape.ends_with("[]"); }  ///< A pointer counts as one.
};

enum class Role {
  Plain,
  Declared,  ///< A variable's name, where it is introduced.
  Fixed,     ///< Part of an import, a directive, an indented function's heading or a template's arguments.
};

struct Variables {
  std::vector<Role> roles;  ///< One for each token.
  std::vector<Variable> all;
  std::map<std::string_view, std::vector<std::size_t>> by_name;  ///< Indices into `all`.

  void add(Variable variable);

  /// The variable that the token names, or null.
  const Variable* named_at(const Code& code, std::size_t at) const;
};

/// A file's tokens, with an operator such as `<=` as one token, and its structure. The structure is guessed
/// from the tokens of any bytes, and may be wrong. All but the nesting is worked out when first asked for, so
/// threads must not share an outline.
class Outline : public Code {
 public:
  Outline(Code code);
  Outline(std::string_view source, const LanguageSupport& language) : Outline(read_code(source, language)) {}

  std::string_view text_of(TokenSpan span) const;

  const Nesting& nesting(std::size_t at) const;
  std::size_t partner(std::size_t at) const { return nesting(at).partner; }
  std::size_t enclosing(std::size_t at) const { return nesting(at).enclosing; }

  /// Whether the token lies outside every function, class and directive.
  bool is_top(std::size_t at) const { return nesting(at).depth == 0 && !nesting(at).in_directive; }

  /// From `at` on and past whole pairs of brackets: the first of the words, or the bracket that closes one
  /// before `at`, or else `size()`.
  std::size_t next_of(std::size_t at, Words words) const;

  /// The last token of the statement that starts here, with all that it governs; or `no_token`.
  std::size_t statement_end(std::size_t at, int depth = 0) const;

  /// For indented blocks: whether a logical line starts here, where it ends, and how far it is indented.
  bool starts_line(std::size_t at) const;
  std::size_t line_end(std::size_t at) const;
  std::string_view indent(std::size_t at) const;

  // Each list is in the order of the source.
  const std::vector<Function>& functions() const;
  std::vector<Class> classes() const;
  std::vector<Loop> loops() const;  ///< The first 500. One that a macro hides is missed.

  /// The tokens that mark the start of a program, as in `int main(` or `if __name__ == "__main__"`.
  std::vector<std::size_t> entries() const;

  const Variables& variables() const;
  Role role(std::size_t at) const { return at < size() ? variables().roles[at] : Role::Fixed; }
  const Variable* variable_at(std::size_t at) const { return variables().named_at(*this, at); }

  /// Whether an operator after the token would be a binary one.
  bool ends_value(std::size_t at) const;

  /// Whether an assignment, a `++` or a `--` starts here.
  bool assigns(std::size_t at) const;

  /// Whether the token comes after `++`, `--`, `&` or `>>`, each of which may change a variable.
  bool follows_change(std::size_t at) const;

 private:
  std::vector<Nesting> nesting_;
  mutable std::optional<std::vector<Function>> functions_;
  mutable std::optional<Variables> variables_;
};

}  // namespace judge
