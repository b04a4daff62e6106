#pragma once

#include <limits>
#include <string>
#include <vector>

#include "source/tokens.hpp"

namespace judge {

/// From the token `first` to the token `last`, with both.
struct TokenSpan {
  std::size_t first = 0;
  std::size_t last = 0;

  bool holds(std::size_t at) const { return first <= at && at <= last; }
};

struct Variable {
  std::string_view name;
  std::string shape;  ///< Equal for two that can stand in for each other, as all numbers can.
  TokenSpan scope;
};

/// As much of a file's structure as edits need. It is guessed from the tokens, and may be wrong.
class Outline {
 public:
  static constexpr std::size_t nowhere = std::numeric_limits<std::size_t>::max() / 2;

  enum class Role {
    Plain,
    Declared,  ///< A variable's name, where it is introduced.
    Fixed,     ///< Part of an import, a directive, a function's heading in Python or a template's arguments.
  };

  /// The text must outlive it.
  Outline(std::string_view text, Family family);

  /// Here an operator such as `<=` is one token.
  const Code& code() const { return code_; }
  std::size_t size() const { return code_.tokens.size(); }
  bool is_python() const { return code_.family == Family::Python; }

  /// `words` are separated by blanks.
  bool is_any(std::size_t at, std::string_view words) const;

  /// The other bracket of a pair, and the opening bracket around a token; else `nowhere`.
  std::size_t partner(std::size_t at) const { return at < size() ? partners_[at] : nowhere; }
  std::size_t enclosing(std::size_t at) const { return at < size() ? enclosing_[at] : nowhere; }

  Role role(std::size_t at) const { return at < size() ? roles_[at] : Role::Fixed; }
  const std::vector<Variable>& variables() const { return variables_; }

  /// The variable that the token names, or null.
  const Variable* variable_at(std::size_t at) const;

  /// Whether an operator after the token would be a binary one.
  bool ends_value(std::size_t at) const;

  /// The braces of each function, in the languages that have them.
  const std::vector<TokenSpan>& bodies() const { return bodies_; }

  /// The last token of the statement that starts here, with all that it governs; or `nowhere`.
  std::size_t statement_end(std::size_t at, int depth = 0) const;

  /// For Python: whether a logical line starts here, where it ends, and how far it is indented.
  bool starts_line(std::size_t at) const;
  std::size_t line_end(std::size_t at) const;
  std::string_view indent(std::size_t at) const;

  std::string_view text() const { return text_; }
  std::string_view text(TokenSpan span) const;

 private:
  void pair_brackets();
  void fix_lines();
  void fix_template_arguments();
  void find_bodies();
  void find_declarations();
  void declare(std::size_t name, std::string_view type);
  void find_assigned_names();

  std::string_view text_;
  Code code_;
  std::vector<std::size_t> partners_;
  std::vector<std::size_t> enclosing_;
  std::vector<Role> roles_;
  std::vector<TokenSpan> bodies_;
  std::vector<Variable> variables_;
};

}  // namespace judge
