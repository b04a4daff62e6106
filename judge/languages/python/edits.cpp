#include "languages/python/edits.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "source/edits/edit_list.hpp"

namespace judge::python {
namespace {

/// `x == []` is false for an empty tuple.
void test_for_emptiness(const Outline& code, std::size_t at, EditList& list) {
  if (!code.is_any(at, "== !=") || code.partner(at + 1) != at + 2 || code.variable_at(at - 1) == nullptr) {
    return;
  }
  list.replace({at - 1, at + 2}, fmt::format("len({}) {} 0", code[at - 1].text, code[at].text), 2, fix_only);
}

class StatementEditor {
 public:
  StatementEditor(const Outline& outline, EditList& list) : code_(outline), list_(list) {}

  void run() {
    for (std::size_t at = 0; at < code_.size(); at = code_.line_end(at) + 1) {
      const std::string_view indent = code_.indent(at);
      const std::string_view deeper = indents_.empty() ? indent : indents_.back();
      while (!indents_.empty() && indents_.back().size() >= indent.size()) indents_.pop_back();
      if (code_.role(at) != Role::Fixed && code_[at].kind != Token::Kind::Literal) {
        edit(at, deeper);
      }
      indents_.push_back(indent);
    }
  }

 private:
  bool is(std::size_t at, std::string_view words) const { return code_.is_any(at, words); }

  void edit(std::size_t first, std::string_view indent_before) {
    const TokenSpan statement{first, code_.statement_end(first)};
    const std::size_t indent = code_.indent(first).size();
    if (is(first, "elif")) list_.replace(first, "if", 6, fix_only);
    if (is(first, "if") && indent_before.size() > indent) list_.replace(first, "elif", 6, fix_only);
    if (is(first, "if")) list_.replace(first, "while", 8, fix_only);
    const bool is_simple = !is(first, "if elif else for while try except finally with pass");
    if (is_simple && code_.role(first) != Role::Declared) list_.replace(statement, "pass", 4);
    if (is(first, "return") && statement.last > first) {
      for (const char* value : {"0", "True", "False"}) {
        list_.replace({first + 1, statement.last}, value, 7, fix_only);
      }
    }
    const bool ends_block =
        statement.last + 1 == code_.size() || code_.indent(statement.last + 1).size() < indent;
    // An `else` that moves out may come to belong to a loop.
    const bool is_alone = is(first - 1, ":");
    if (ends_block && !is_alone && !indents_.empty()) reindent(statement, indents_.back(), 3);
    if (is_simple && indent_before.size() > indent) reindent(statement, indent_before, 6);
  }

  void reindent(TokenSpan statement, std::string_view indent, int rarity) {
    const std::string_view old = code_.indent(statement.first);
    const std::string_view text = code_.text_of(statement);
    list_.edits.push_back(
        {code_[statement.first].offset - old.size(), old.size() + text.size(),
         std::string(indent) + replace_all(text, "\n" + std::string(old), "\n" + std::string(indent)),
         code_[statement.first].line, rarity, fix_only});
  }

  const Outline& code_;
  EditList& list_;
  std::vector<std::string_view> indents_;  ///< Of the blocks around the line.
};

}  // namespace

EditRules edit_rules() {
  return {
      .operators = {{"/", "//", 2}, {"^", "**", 1, fix_only}, {"is", "==", 2, fix_only}},
      .words = {{"true", "True", 1, fix_only},
                {"false", "False", 1, fix_only},
                {"append", "extend", 5, fix_only},
                {"extend", "append", 5, fix_only},
                {"int", "float", 5, fix_only},
                {"float", "int", 5, fix_only},
                {"print", "return", 4, fix_only},
                {"None", "0", 5, fix_only}},
      .at_token = test_for_emptiness,
      .of_statements = [](const Outline& code, EditList& list) { StatementEditor(code, list).run(); },
      .built_in_names =
          "if elif else for while in is and or not return pass break continue lambda True False None try "
          "except finally raise with as del assert yield int float str list tuple dict set key reverse end "
          "sep sys math",
  };
}

}  // namespace judge::python
