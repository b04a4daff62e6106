#include <fmt/format.h>

#include "base/text.hpp"
#include "source/edits/edit_list.hpp"

namespace judge {
namespace {

/// For the languages with braces.
class BracedEditor {
 public:
  BracedEditor(const Outline& outline, EditList& list)
      : outline_(outline), code_(outline.code()), list_(list) {}

  void run() {
    for (const TokenSpan body : outline_.bodies()) {
      for (std::size_t at = body.first + 1; at < body.last; ++at) {
        if (!starts_statement(at)) continue;
        const TokenSpan statement{at, outline_.statement_end(at)};
        if (statement.last != Outline::nowhere) edit(statement);
      }
    }
  }

 private:
  bool is(std::size_t at, std::string_view words) const { return outline_.is_any(at, words); }
  bool ends_heading(std::size_t at) const {
    return is(at, ")") && is(outline_.partner(at) - 1, "if for while");
  }

  bool starts_statement(std::size_t at) const {
    return is(outline_.enclosing(at), "{") && outline_.role(at) != Outline::Role::Fixed &&
           (is(at - 1, "; { } else") || ends_heading(at - 1)) && !is(at, "{ } else");
  }

  bool is_simple(TokenSpan statement) const {
    if (statement.last == Outline::nowhere || is(statement.first, "if for while switch do case default ;")) {
      return false;
    }
    for (std::size_t at = statement.first; at <= statement.last; ++at) {
      if (outline_.role(at) == Outline::Role::Declared) return false;
    }
    return true;
  }

  void edit(TokenSpan statement) {
    const auto [first, last] = statement;
    if (first == last && ends_heading(first - 1) && !is(first + 1, "}")) list_.replace(first, "", 1, mends);
    if (is(first, "if")) {
      if (is(first - 1, "else")) list_.replace({first - 1, first}, "if", 5);
      if (is(last + 1, "if")) list_.replace(last + 1, "else if", 4, mends);
      if (code_[first].line == code_[last].line) list_.replace(statement, ";", 5);
    }
    if (!is_simple(statement)) return;
    // Without its last `return`, a function may work by luck.
    const bool is_last_return =
        is(first, "return") && contains(list_of(outline_.bodies(), &TokenSpan::last), last + 1);
    if (!is_last_return) list_.replace(statement, ";", is(first, "printf cout break return") ? 3 : 5);
    if (is(first - 1, "; { }")) move(statement);
    if (const TokenSpan next{last + 1, outline_.statement_end(last + 1)}; is_simple(next)) {
      const std::string both(outline_.text({first, next.last}));
      if (ends_heading(first - 1) || is(first - 1, "else")) {
        list_.replace({first, next.last}, "{ " + both + " }", 4, mends);
      } else {
        list_.replace({first, next.last}, joined(next, statement), 7, mends);
      }
    }
  }

  /// Across the brace after it or before it.
  void move(TokenSpan statement) {
    const auto [first, last] = statement;
    if (is(last + 1, "}") && ends_heading(outline_.partner(last + 1) - 1) && !is(last + 2, "else")) {
      list_.replace({first, last + 1}, joined({last + 1, last + 1}, statement), 5, mends);
    }
    if (is(first - 1, "}") && ends_heading(outline_.partner(first - 1) - 1)) {
      list_.replace({first - 1, last}, joined(statement, {first - 1, first - 1}), 6, mends);
      list_.edits.back().line = code_[first].line;
    }
  }

  std::string joined(TokenSpan one, TokenSpan other) const {
    return fmt::format("{} {}", outline_.text(one), outline_.text(other));
  }

  const Outline& outline_;
  const Code& code_;
  EditList& list_;
};

class PythonEditor {
 public:
  PythonEditor(const Outline& outline, EditList& list)
      : outline_(outline), code_(outline.code()), list_(list) {}

  void run() {
    for (std::size_t at = 0; at < outline_.size(); at = outline_.line_end(at) + 1) {
      const std::string_view indent = outline_.indent(at);
      const std::string_view deeper = indents_.empty() ? indent : indents_.back();
      while (!indents_.empty() && indents_.back().size() >= indent.size()) indents_.pop_back();
      if (outline_.role(at) != Outline::Role::Fixed && code_[at].kind != Token::Kind::Literal) {
        edit(at, deeper);
      }
      indents_.push_back(indent);
    }
  }

 private:
  bool is(std::size_t at, std::string_view words) const { return outline_.is_any(at, words); }

  void edit(std::size_t first, std::string_view indent_before) {
    const TokenSpan statement{first, outline_.statement_end(first)};
    const std::size_t indent = outline_.indent(first).size();
    if (is(first, "elif")) list_.replace(first, "if", 6, mends);
    if (is(first, "if") && indent_before.size() > indent) list_.replace(first, "elif", 6, mends);
    if (is(first, "if")) list_.replace(first, "while", 8, mends);
    const bool is_simple = !is(first, "if elif else for while try except finally with pass");
    if (is_simple && outline_.role(first) != Outline::Role::Declared) list_.replace(statement, "pass", 4);
    if (is(first, "return") && statement.last > first) {
      for (const char* value : {"0", "True", "False"}) {
        list_.replace({first + 1, statement.last}, value, 7, mends);
      }
    }
    const bool ends_block =
        statement.last + 1 == outline_.size() || outline_.indent(statement.last + 1).size() < indent;
    // An `else` that moves out may come to belong to a loop.
    const bool is_alone = is(first - 1, ":");
    if (ends_block && !is_alone && !indents_.empty()) reindent(statement, indents_.back(), 3);
    if (is_simple && indent_before.size() > indent) reindent(statement, indent_before, 6);
  }

  void reindent(TokenSpan statement, std::string_view indent, int rarity) {
    const std::string_view old = outline_.indent(statement.first);
    const std::string_view text = outline_.text(statement);
    list_.edits.push_back(
        {code_[statement.first].offset - old.size(), old.size() + text.size(),
         std::string(indent) + replace_all(text, "\n" + std::string(old), "\n" + std::string(indent)),
         code_[statement.first].line, rarity, mends});
  }

  const Outline& outline_;
  const Code& code_;
  EditList& list_;
  std::vector<std::string_view> indents_;  ///< Of the blocks around the line.
};

}  // namespace

void add_statement_edits(const Outline& outline, EditList& list) {
  if (outline.is_python()) {
    PythonEditor(outline, list).run();
  } else {
    BracedEditor(outline, list).run();
  }
}

}  // namespace judge
