#include <fmt/format.h>

#include <algorithm>

#include "source/edits/edit_list.hpp"

namespace judge {
namespace {

class BracedEditor {
 public:
  BracedEditor(const Outline& outline, EditList& list) : code_(outline), list_(list) {}

  void run() {
    for (const Function& function : code_.functions()) {
      if (!function.is_outermost) continue;
      const TokenSpan body = function.body;
      for (std::size_t at = body.first + 1; at < body.last; ++at) {
        if (!starts_statement(at)) continue;
        const TokenSpan statement{at, code_.statement_end(at)};
        if (statement.last != no_token) edit(statement, body);
      }
    }
  }

 private:
  bool is(std::size_t at, std::string_view words) const { return code_.is_any(at, words); }
  bool ends_heading(std::size_t at) const { return is(at, ")") && is(code_.partner(at) - 1, "if for while"); }

  bool starts_statement(std::size_t at) const {
    return is(code_.enclosing(at), "{") && code_.role(at) != Role::Fixed &&
           (is(at - 1, "; { } else") || ends_heading(at - 1)) && !is(at, "{ } else");
  }

  bool is_simple(TokenSpan statement) const {
    if (statement.last == no_token || is(statement.first, "if for while switch do case default ;")) {
      return false;
    }
    for (std::size_t at = statement.first; at <= statement.last; ++at) {
      if (code_.role(at) == Role::Declared) return false;
    }
    return true;
  }

  void edit(TokenSpan statement, TokenSpan body) {
    const auto [first, last] = statement;
    if (first == last && ends_heading(first - 1) && !is(first + 1, "}")) {
      list_.replace(first, "", 1, fix_only);
    }
    if (is(first, "if")) {
      if (is(first - 1, "else")) list_.replace({first - 1, first}, "if", 5);
      if (is(last + 1, "if")) list_.replace(last + 1, "else if", 4, fix_only);
      if (code_[first].line == code_[last].line) list_.replace(statement, ";", 5);
    }
    if (is(first, "if") && !is(last + 1, "else if }") && last < body.last) {
      list_.replace(last + 1, fmt::format("else {}", code_[last + 1].text), 6, fix_only);
    }
    if (is(first, "for while")) restart_totals(statement);
    if (!is_simple(statement)) return;
    if (is(last + 1, "}") && is(code_.partner(code_.partner(last + 1) - 1) - 1, "if") && is_in_loop(first)) {
      list_.replace(last, "; break;", 6, fix_only);
    }
    // Without its last `return`, a function may work by luck.
    const bool is_last_return = is(first, "return") && last + 1 == body.last;
    if (!is_last_return) list_.replace(statement, ";", is(first, "printf cout break return") ? 3 : 5);
    if (is(first - 1, "; { }")) move(statement);
    if (const TokenSpan next{last + 1, code_.statement_end(last + 1)}; is_simple(next)) {
      const std::string both(code_.text_of({first, next.last}));
      if (ends_heading(first - 1) || is(first - 1, "else")) {
        list_.replace({first, next.last}, "{ " + both + " }", 4, fix_only);
      } else {
        list_.replace({first, next.last}, joined(next, statement), 7, fix_only);
      }
    }
  }

  bool is_in_loop(std::size_t at) const {
    return std::ranges::any_of(
        loops_, [&](const Loop& loop) { return loop.whole.first < at && loop.whole.holds(at); });
  }

  /// What an inner loop adds up or marks often has to start afresh in each round of the outer one.
  void restart_totals(TokenSpan loop) {
    if (!is_in_loop(loop.first) || !is(loop.first - 1, "; { }")) return;
    for (std::size_t at = code_.partner(loop.first + 1); at < loop.last; ++at) {
      const Variable* variable = code_.variable_at(at);
      if (variable == nullptr || variable->shape != "number" || !code_.assigns(at + 1)) continue;
      const std::size_t declared = variable->scope.first;
      if (declared > loop.first) continue;
      const bool has_start = is(declared + 1, "=") && is(declared + 3, ", ;");
      list_.replace(loop.first,
                    fmt::format("{} = {}; {}", variable->name, has_start ? code_[declared + 2].text : "0",
                                code_[loop.first].text),
                    4, fix_only);
    }
  }

  /// Across the brace after it or before it.
  void move(TokenSpan statement) {
    const auto [first, last] = statement;
    if (is(last + 1, "}") && ends_heading(code_.partner(last + 1) - 1) && !is(last + 2, "else")) {
      list_.replace({first, last + 1}, joined({last + 1, last + 1}, statement), 5, fix_only);
    }
    if (is(first - 1, "}") && ends_heading(code_.partner(first - 1) - 1)) {
      list_.replace({first - 1, last}, joined(statement, {first - 1, first - 1}), 6, fix_only);
      list_.edits.back().line = code_[first].line;
    }
  }

  std::string joined(TokenSpan one, TokenSpan other) const {
    return fmt::format("{} {}", code_.text_of(one), code_.text_of(other));
  }

  const Outline& code_;
  EditList& list_;
  std::vector<Loop> loops_ = code_.loops();
};

}  // namespace

void add_statement_edits(const Outline& outline, EditList& list) { BracedEditor(outline, list).run(); }

}  // namespace judge
