#include <doctest/doctest.h>

#include "problems/twenty-four/compare.hpp"
#include "problems/twenty-four/expression.hpp"

namespace twenty_four {
namespace {

using namespace std::string_literals;

std::string fault_of(const std::string& text) { return read_solution(text, {1, 2, 3, 12}).fault; }

Outcome check_two_hands(const std::string& output) {
  return compare_outputs("2\n2 2 Q Q\nA A A A\n", output, "2\n12+12+2-2\n(12*2-12)*2\n0\n");
}

TEST_CASE("expression: free spelling") {
  for (const std::string& text :
       {"12*(3+1-2)"s, "q * (3 + a - 2) = 24\r"s, "\t((Q))*((3)+A-2)"s, "Q×（3+A−2）"s, "Q÷2×（3+1）"s,
        "１２＊（３＋ａ－２）＝２４"s, "\xEF\xBB\xBFQ\xC2\xA0*\xE3\x80\x80(3+1-2)"s}) {
    INFO(text);
    CHECK(fault_of(text).empty());
  }
}

TEST_CASE("expression: operators bind as usual, from the left") {
  CHECK(fault_of("12-3-2-1") == "not 24: it makes 6");
  CHECK(fault_of("12/3/2/1") == "not 24: it makes 2");
  CHECK(fault_of("1+2*3-12") == "not 24: it makes -5");
  CHECK(fault_of("3/(1-2)/12") == "not 24: it makes -1/4");
}

TEST_CASE("expression: every fault has a reason") {
  const std::pair<std::string, std::string> cases[] = {
      {"", "bad syntax: the expression is empty"},
      {" \t", "bad syntax: the expression is empty"},
      {"12*", "bad syntax: expected a card or '(', found the end"},
      {"12**2", "bad syntax: expected a card or '(', found '*'"},
      {"()", "bad syntax: expected a card or '(', found ')'"},
      {"-12*(2-3-1)", "bad syntax: expected a card or '(' (signs are not allowed), found '-'"},
      {"1 2*2", "bad syntax: expected one of + - * /, found '2'"},
      {"12(3+1-2)", "bad syntax: expected one of + - * /, found '('"},
      {"12.0*2", "bad syntax: expected one of + - * /, found '.'"},
      {"12*(3+1-2", "bad syntax: a '(' is never closed"},
      {"12*(3+1-2=24", "bad syntax: a '(' is never closed"},
      {"12*3+1-2)", "bad syntax: a ')' has no '('"},
      {"12*(3+1-2)=25", "bad syntax: expected 24 after '=', found '25'"},
      {"12*(3+1-2)=24+0", "bad syntax: expected nothing after '=24', found '+'"},
      {"12*(3+1-2)\0"s, "bad syntax: expected one of + - * /, found byte 0x00"},
      {"\x1B[2J", "bad syntax: expected a card or '(', found byte 0x1B"},
      {"\xEF\xBC", "bad syntax: expected a card or '(', found byte 0xEF"},
      {"24", "wrong cards: '24' is not a card"},
      {"012*2", "wrong cards: '012' is not a card"},
      {"4294967308*2", "wrong cards: '4294967308' is not a card"},
      {std::string(100000, '9'), "wrong cards: '999999999999...' is not a card"},
      {"12*2", "wrong cards: it uses 2 12, not 1 2 3 12"},
      {"12*2*1*1", "wrong cards: it uses 1 1 2 12, not 1 2 3 12"},
      {"12*2*1*3/3", "wrong cards: it uses more than four"},
      {"12/(3-2-1)", "not 24: it divides by zero"},
  };
  for (const auto& example : cases) CHECK(fault_of(example.first) == example.second);
}

TEST_CASE("expression: a division by zero is not cancelled by a later one") {
  CHECK(read_solution("6/(4/(7-7))", {4, 6, 7, 7}).fault == "not 24: it divides by zero");
}

TEST_CASE("expression: brackets nest to any depth") {
  const std::string opening(300000, '(');
  CHECK(fault_of(opening + "12*(3+1-2)" + std::string(opening.size(), ')')).empty());
  CHECK(fault_of(opening) == "bad syntax: expected a card or '(', found the end");
}

TEST_CASE("checker: accepts any order, spelling and line ending") {
  for (const char* output : {"2\n12+12+2-2\n(12*2-12)*2\n0\n", "2\n2*(2*Q-Q) = 24\n(Q+Q)*2/2\n0",
                             "\xEF\xBB\xBF"
                             "2 \r\n12+12+2-2\r\n(12*2-12)*2\r\n\r\n0\r\n\r\n"}) {
    CHECK(check_two_hands(output).kind == Outcome::accepted);
  }
}

TEST_CASE("checker: names the fault") {
  const std::pair<std::string, std::string> cases[] = {
      {"", "hand 1 (2 2 Q Q): the output ends before the count of its solutions"},
      {"\x1B\xFF garbage",
       "line 1, hand 1 (2 2 Q Q): expected the count of its solutions, alone on the line"},
      {"99999999999999999999\n",
       "line 1, hand 1 (2 2 Q Q): expected the count of its solutions, alone on the line"},
      {"999999999\n12+12+2-2\n", "hand 1 (2 2 Q Q): the count says 999999999, but the list has 1"},
      {"3\n12+12+2-2\n(12*2-12)*2\n0\n", "hand 1 (2 2 Q Q): the count says 3, but the list has 2"},
      {"1\n12+12+2-2\n(12*2-12)*2\n0\n", "line 3, hand 1 (2 2 Q Q): the count says 1, but the list goes on"},
      {"0\n0\n", "hand 1 (2 2 Q Q): missing solution 12+12+2-2 (0 of 2 found)"},
      {"1\n12+12+2-2\n0\n", "hand 1 (2 2 Q Q): missing solution (12*2-12)*2 (1 of 2 found)"},
      {"2\n12+12+2-2\n(12+12)*2/2\n0\n", "line 3, hand 1 (2 2 Q Q): a repeat of line 2, the same formula"},
      {"1\n12+12\n", "line 2, hand 1 (2 2 Q Q): wrong cards: it uses 12 12, not 2 2 12 12"},
      {"1\n12+12+2+2\n", "line 2, hand 1 (2 2 Q Q): not 24: it makes 28"},
      {"1\n(12+12+2-2\n", "line 2, hand 1 (2 2 Q Q): bad syntax: a '(' is never closed"},
      {"2\n12+12+2-2\n(12*2-12)*2\n", "hand 2 (A A A A): the output ends before the count of its solutions"},
      {"2\n12+12+2-2\n(12*2-12)*2\n0\n0\n", "line 5, after the last hand: expected no more output"},
  };
  for (const auto& example : cases) {
    const Outcome outcome = check_two_hands(example.first);
    CHECK(outcome.kind == Outcome::wrong);
    CHECK(outcome.message == example.second);
  }
}

TEST_CASE("checker: a faulty input or answer is not the student's fault") {
  const char* right = "1\n(1+1+1)*8\n";
  CHECK(compare_outputs("1\nA A A 8\n", right, "0\n").kind == Outcome::failure);
  CHECK(compare_outputs("1\nA A A 8\n", right, "1\n1+1+1+8\n").kind == Outcome::failure);
  CHECK(compare_outputs("1\nA A A\n", right, right).kind == Outcome::failure);
  CHECK(compare_outputs("", right, right).kind == Outcome::failure);
}

}  // namespace
}  // namespace twenty_four
