#include <doctest/doctest.h>

#include <map>

#include "known_answers.hpp"
#include "problems/twenty-four/formula.hpp"
#include "problems/twenty-four/hands.hpp"

namespace twenty_four {
namespace {

Formula formula_of(std::string_view text) { return Formula(parse_expression(text).expression); }

bool add_if_new(std::vector<Formula>& formulas, const Formula& formula) {
  if (std::find(formulas.begin(), formulas.end(), formula) != formulas.end()) return false;
  formulas.push_back(formula);
  return true;
}

// Every expression over the cards, with all its brackets.
std::vector<std::string> expressions_over(const std::vector<int>& cards) {
  if (cards.size() == 1) return {std::to_string(cards[0])};
  std::vector<std::string> expressions;
  for (unsigned split = 1; split + 1 < 1U << cards.size(); ++split) {
    std::vector<int> sides[2];
    for (std::size_t i = 0; i < cards.size(); ++i) sides[split >> i & 1].push_back(cards[i]);
    for (const std::string& left : expressions_over(sides[0])) {
      for (const std::string& right : expressions_over(sides[1])) {
        for (const char operation : {'+', '-', '*', '/'}) {
          expressions.push_back('(' + left + operation + right + ')');
        }
      }
    }
  }
  return expressions;
}

TEST_CASE("twenty-four: all hands have the known counts, and the checker finds each solution right and new") {
  int hands = 0;
  int solvable = 0;
  std::size_t total = 0;
  for (auto& row : known_answers("twenty-four")) {
    INFO(row.str());
    Hand hand{};
    std::string card;
    for (int& rank : hand) rank = row >> card ? card_rank(card) : 0;
    std::size_t expected = 0;
    row >> expected;

    const auto solutions = solve(hand);
    CHECK(solutions.size() == expected);
    std::vector<Formula> formulas;
    for (const Solution& solution : solutions) {
      const Reading reading = read_solution(solution.text, hand);
      REQUIRE(reading.fault.empty());
      CHECK(add_if_new(formulas, Formula(reading.expression)));
    }
    ++hands;
    solvable += solutions.empty() ? 0 : 1;
    total += solutions.size();
  }
  CHECK(hands == 1820);
  CHECK(solvable == 1362);
  CHECK(total == 3894);
}

TEST_CASE("twenty-four: four different unknowns make 1,170 formulas") {
  // Equal formulas have equal values, so only those are compared.
  std::map<double, std::vector<Formula>> by_value;
  int formulas = 0;
  for (const std::string& text : expressions_over({2, 3, 7, 13})) {
    const Expression expression = parse_expression(text).expression;
    const auto value = evaluate<int>(expression, [](int rank) { return rank * rank; });
    const double key = value ? static_cast<double>(value->top) / value->bottom : 0;
    if (add_if_new(by_value[key], Formula(expression))) ++formulas;
  }
  CHECK(formulas == 1170);
}

TEST_CASE("twenty-four: expressions are the same when they are equal as formulas") {
  CHECK((formula_of("(1+3)*(2+4)") == formula_of("(4+2)*(3+1)")));
  CHECK((formula_of("4*6+7-7") == formula_of("4*6*7/7")));
  CHECK((formula_of("(1-5)*(2-8)") == formula_of("(5-1)*(8-2)")));
  CHECK_FALSE((formula_of("2*3*4*1") == formula_of("2*3*4/1")));
  CHECK_FALSE((formula_of("(2+2)*6*1") == formula_of("2*2*6*1")));
}

TEST_CASE("twenty-four: the order of the cards changes nothing") {
  Hand hand{1, 3, 4, 6};
  do {
    const auto solutions = solve(hand);
    REQUIRE(solutions.size() == 1);
    CHECK(solutions[0].text == "6/(1-3/4)");
  } while (std::next_permutation(hand.begin(), hand.end()));
}

TEST_CASE("twenty-four generator: how many hands each kind has") {
  const std::map<std::string_view, long> expected = {
      {"all", 1820},     {"solvable", 1362}, {"unsolvable", 458}, {"fractions", 16},
      {"repeats", 1105}, {"many", 74},       {"tens", 455}};
  const auto hands = all_hands();
  for (const HandKind& kind : hand_kinds) {
    CHECK(std::count_if(hands.begin(), hands.end(), kind.has) == expected.at(kind.name));
  }
  CHECK(needs_fractions({3, 3, 8, 8}));
  CHECK(needs_fractions({1, 5, 5, 5}));
}

}  // namespace
}  // namespace twenty_four
