#pragma once

// The expression parser of the checker and of play24. It is safe on any bytes. It shares no code with the
// reference, because students get a copy of the checker.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace twenty_four {

// A card (`operation` is 0) or one of + - * /.
struct Token {
  char operation = 0;
  int rank = 0;
};

// In postfix order, with at most four cards.
using Expression = std::vector<Token>;

struct Reading {
  Expression expression;
  std::string fault;  // empty if all is well; plain ASCII, whatever the text was
};

// Cards are 1 to 13 or A, J, Q, K in either case. Spaces, extra brackets and a closing "=24" are allowed.
// Full-width characters, × and ÷ are read as their ASCII equivalents.
Reading parse_expression(std::string_view text);

// Like `parse_expression`, but also reports a fault unless the expression uses exactly these ranks and makes
// 24.
Reading read_solution(std::string_view text, const std::array<int, 4>& hand);

// The rank of a card that is written as in an expression, or 0.
int parse_card(std::string_view text);

template <typename Number>
struct Ratio {
  Number top;
  Number bottom;
};

// The exact value when each card is worth `value_of(rank)`; nothing if it divides by zero. A `Number` is an
// integer to check for 24, and a polynomial to compare formulas.
template <typename Number, typename ValueOf>
std::optional<Ratio<Number>> evaluate(const Expression& expression, ValueOf value_of) {
  std::vector<Ratio<Number>> stack;
  for (const Token& token : expression) {
    if (token.operation == 0) {
      stack.push_back({value_of(token.rank), Number(1)});
      continue;
    }
    const Ratio<Number> b = stack.back();
    stack.pop_back();
    Ratio<Number>& a = stack.back();
    if (token.operation == '+') a = {a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom};
    if (token.operation == '-') a = {a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom};
    if (token.operation == '*') a = {a.top * b.top, a.bottom * b.bottom};
    if (token.operation == '/') a = {a.top * b.bottom, a.bottom * b.top};
    if (a.bottom == Number(0)) return std::nullopt;
  }
  return stack.back();
}

}  // namespace twenty_four
