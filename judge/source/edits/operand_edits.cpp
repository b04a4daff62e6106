#include <fmt/format.h>

#include <algorithm>

#include "source/edits/edit_list.hpp"

namespace judge {
namespace {

class OperandEditor {
 public:
  OperandEditor(const Outline& outline, EditList& list) : code_(outline), list_(list) {}

  void run() {
    for (std::size_t at = 0; at < code_.size(); ++at) {
      if (code_.role(at) != Role::Plain) continue;
      if (is(at, "+ - / % // =")) edit_operands(at);
      if (is(at, "( [") && code_.partner(at) != no_token) edit_arguments(at);
    }
  }

 private:
  bool is(std::size_t at, Words words) const { return code_.is_any(at, words); }

  bool starts_statement(std::size_t at) const {
    return code_.syntax->indents_blocks ? code_.starts_line(at) : is(at - 1, "; { }");
  }

  /// A name or a literal with all its subscripts, arguments and members, which starts here.
  std::optional<TokenSpan> operand_from(std::size_t first) const {
    std::size_t last = is(first, "( [") ? code_.partner(first) : first;
    if (last >= code_.size() || (last == first && !code_.ends_value(first) && !is(first + 1, "("))) return {};
    while (last < code_.size() && is(last + 1, "( [ . ->") && !starts_statement(last + 1)) {
      last = is(last + 1, "( [") ? code_.partner(last + 1) : last + 2;
    }
    return last < code_.size() ? std::optional(TokenSpan{first, last}) : std::nullopt;
  }

  /// The same, which ends here.
  std::optional<TokenSpan> operand_to(std::size_t last) const {
    constexpr std::size_t longest = 20;
    for (std::size_t first = last - std::min(last, longest); first <= last && last < code_.size(); ++first) {
      if (const auto operand = operand_from(first); operand && operand->last == last) return operand;
    }
    return {};
  }

  void swap(TokenSpan left, TokenSpan right, int rarity) {
    const std::size_t from = code_[left.last].offset + code_[left.last].text.size();
    list_.replace({left.first, right.last},
                  fmt::format("{}{}{}", code_.text_of(right),
                              code_.text.substr(from, code_[right.first].offset - from), code_.text_of(left)),
                  rarity, fix_only);
  }

  void edit_operands(std::size_t at) {
    const auto left = code_.role(at - 1) == Role::Plain ? operand_to(at - 1) : std::nullopt;
    const auto right = operand_from(at + 1);
    if (!left || !right) return;
    if (is(at, "=")) {
      const bool is_copy = code_.variable_at(right->first) != nullptr && starts_statement(left->first) &&
                           (is(right->last + 1, ";") || starts_statement(right->last + 1));
      if (is_copy) swap(*left, *right, 7);
      return;
    }
    if (is(at, "+ -") && !is(right->last + 1, "* / % // **")) {
      list_.replace({at, right->last}, "", 6, fix_only);
    }
    // Only strings and lists care on which side of a `+` they stand.
    const Variable* variable = code_.variable_at(left->first);
    const bool adds_numbers =
        code_.syntax->variables == nullptr && variable != nullptr && variable->shape.starts_with("number");
    if (!is(at, "+") || (!adds_numbers && code_[right->first].kind != Token::Kind::Number)) {
      swap(*left, *right, 5);
    }
  }

  void edit_arguments(std::size_t bracket) {
    const std::size_t end = code_.partner(bracket);
    if (end <= bracket + 1 || is(bracket - 1, "if while for switch elif")) return;
    std::vector<TokenSpan> arguments;
    for (std::size_t first = bracket + 1; first < end; first = arguments.back().last + 2) {
      arguments.push_back({first, code_.next_of(first, ",") - 1});
      if (arguments.back().last < first || code_.role(arguments.back().last) != Role::Plain) return;
    }
    const auto is_text = [&](TokenSpan one) { return code_[one.first].kind == Token::Kind::Literal; };
    for (std::size_t index = 1; index < arguments.size(); ++index) {
      if (!is_text(arguments[index - 1]) && code_[arguments[index].first].kind != Token::Kind::Number) {
        swap(arguments[index - 1], arguments[index], 5);
      }
    }
    const bool is_call = is(bracket, "(") && code_.is_name(bracket - 1) && !is(bracket - 2, ". -> ::");
    if (!is_call || starts_statement(bracket - 1)) return;
    if (arguments.size() == 1 && !is_text(arguments.front())) {
      list_.replace({bracket - 1, end}, std::string(code_.text_of(arguments.front())), 6, fix_only);
    }
    const auto is_called = [&](const Function& one) {
      return one.body.holds(bracket) && code_.is(one.name, code_[bracket - 1].text);
    };
    if (std::ranges::any_of(code_.functions(), is_called)) {
      for (const TokenSpan argument : arguments) take_from(argument);
    }
  }

  /// A recursive call often passes on unchanged what it should have made smaller.
  void take_from(TokenSpan argument) {
    const Variable* passed = argument.first == argument.last ? code_.variable_at(argument.first) : nullptr;
    if (passed == nullptr || passed->shape != "number") return;
    for (const Variable& other : code_.variables().all) {
      if (other.shape == "number" && other.scope.holds(argument.first) && other.name != passed->name) {
        list_.replace(argument, fmt::format("{} - {}", passed->name, other.name), 7, fix_only);
      }
    }
  }

  const Outline& code_;
  EditList& list_;
};

}  // namespace

void add_operand_edits(const Outline& outline, EditList& list) { OperandEditor(outline, list).run(); }

}  // namespace judge
