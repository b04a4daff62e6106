#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>

#include "known_answers.hpp"
#include "problems/cryptarithm/plain_search.hpp"
#include "problems/cryptarithm/puzzles.hpp"
#include "reference/cryptarithm/solver.hpp"

namespace cryptarithm {
namespace {

constexpr std::size_t no_limit = SIZE_MAX;

long long value_of(const std::string& word, const Digits& digits) {
  long long value = 0;
  for (const char letter : word) value = value * static_cast<int>(digits.size()) + digits[letter - 'A'];
  return value;
}

// Whole numbers and every permutation: no columns, no carries.
std::vector<Digits> by_brute_force(const Puzzle& puzzle, int top_carry = 0) {
  long long overflow = top_carry;
  for (int i = 0; i < puzzle.base; ++i) overflow *= puzzle.base;
  Digits digits(puzzle.base);
  std::iota(digits.begin(), digits.end(), 0);
  std::vector<Digits> solutions;
  do {
    if (value_of(puzzle.first, digits) + value_of(puzzle.second, digits) ==
        value_of(puzzle.sum, digits) + overflow) {
      solutions.push_back(digits);
    }
  } while (std::next_permutation(digits.begin(), digits.end()));
  return solutions;
}

std::vector<Digits> sorted_solutions(const Puzzle& puzzle, int top_carry = 0) {
  auto solutions = solve(puzzle, no_limit, top_carry);
  std::sort(solutions.begin(), solutions.end());
  return solutions;
}

std::string text_of(const Puzzle& puzzle) {
  return puzzle.first + " + " + puzzle.second + " = " + puzzle.sum;
}

std::vector<Puzzle> every_puzzle(int base) {
  std::vector<Puzzle> puzzles;
  std::string letters(3 * base, 'A');
  for (std::size_t place = 0; place < letters.size();) {
    puzzles.push_back({base, letters.substr(0, base), letters.substr(base, base), letters.substr(2 * base)});
    for (place = 0; place < letters.size() && ++letters[place] == 'A' + base; ++place) letters[place] = 'A';
  }
  return puzzles;
}

TEST_CASE("cryptarithm: the sample, and a singular puzzle that breaks plain elimination") {
  CHECK(solve({5, "ABCED", "BDACE", "EBBAA"}, no_limit) == std::vector<Digits>{{1, 0, 3, 4, 2}});
  CHECK(solve({6, "CAADEB", "CFBEBF", "BFEDBD"}, no_limit) == std::vector<Digits>{{0, 4, 2, 1, 5, 3}});
  CHECK(solve({1, "A", "A", "A"}, no_limit) == std::vector<Digits>{{0}});
}

TEST_CASE("cryptarithm: agrees with the known answers") {
  const auto known = known_puzzles();
  REQUIRE(known.size() == 56);
  for (const KnownPuzzle& row : known) {
    INFO(text_of(row.puzzle));
    const auto found = solve(row.puzzle, no_limit);
    CHECK(std::min<std::size_t>(found.size(), 2) == row.solutions);
    CHECK(std::count(found.begin(), found.end(), row.one_answer) == 1);
  }
}

TEST_CASE("cryptarithm: agrees with brute force on every sum up to base 3") {
  for (int base = 1; base <= 3; ++base) {
    for (const Puzzle& puzzle : every_puzzle(base)) {
      if (sorted_solutions(puzzle) != by_brute_force(puzzle)) FAIL(text_of(puzzle));
    }
  }
}

TEST_CASE("cryptarithm: agrees with brute force on planted sums, whole and with a letter changed") {
  Random random(1);
  for (const auto& [base, count] : {std::pair{4, 300}, {5, 200}, {6, 60}, {7, 10}, {8, 2}}) {
    for (int i = 0; i < 2 * count; ++i) {
      Puzzle puzzle = plant(base, random).puzzle;
      if (i % 2 == 1) puzzle.sum[random.below(base)] = puzzle.first[0];
      for (const int top_carry : {0, 1}) {
        if (sorted_solutions(puzzle, top_carry) != by_brute_force(puzzle, top_carry)) FAIL(text_of(puzzle));
      }
    }
  }
}

TEST_CASE("cryptarithm: rounding never hides the planted solution") {
  Random random(2);
  for (int base = 9; base <= max_base; ++base) {
    for (int i = 0; i < (base == max_base ? 500 : 40); ++i) {
      const Planted planted = plant(base, random);
      const auto found = solve(planted.puzzle, no_limit);
      if (std::count(found.begin(), found.end(), planted.digits) != 1) FAIL(text_of(planted.puzzle));
    }
  }
}

TEST_CASE("cryptarithm: solves puzzles in which true variances are as small as rounding errors") {
  const Puzzle puzzles[] = {
      {26, "ZAJXLEJFCWAZBOEFUMYSHOPXJO", "TAJXLEJYCJYZBOEFUMRSHXKIQO", "AJLPGZPGJHTFNYZNASDVFPMZJY"},
      {26, "SKZWOAEGYSZIDIYYIEQBMKBDVE", "VRHDEIEEEEHKBTTPUEEEFINYSE", "NUOROTEGYSOHSIYJXEQBLHVCNE"},
      {26, "ATBQVEGGOCHGPXAJJLXZAUFCJZ", "ATBQUEDGOSHGPXAJJLXZPMFCJQ", "CAHRIQWYZKYDIAXKKPGZUNBQKU"},
      {26, "ZGAJLPFFRQEZKWFOSKLGHXNWHF", "IIIIIIIIIIIIIIIIIIIIIIIIII", "HYJBRMYYIXSHUTYKXUPDECVTEY"},
  };
  for (const Puzzle& puzzle : puzzles) CHECK(solve(puzzle, 1).size() == 1);
}

TEST_CASE("cryptarithm: solves sums that mostly double a digit, whose equations are ill-conditioned") {
  Random random(4);
  Digits digits(max_base);
  std::iota(digits.begin(), digits.end(), 0);
  for (int solved = 0; solved < 1000;) {
    Puzzle puzzle{max_base, "", "", ""};
    int carry = 0;
    for (int column = 0; column < max_base; ++column) {
      const int first = random.below(max_base);
      const int second = random.below(4) == 0 ? random.below(max_base) : first;
      puzzle.first.insert(0, 1, static_cast<char>('A' + first));
      puzzle.second.insert(0, 1, static_cast<char>('A' + second));
      puzzle.sum.insert(0, 1, static_cast<char>('A' + (first + second + carry) % max_base));
      carry = (first + second + carry) / max_base;
    }
    if (carry != 0 || !uses_every_letter(puzzle)) continue;
    const auto found = solve(puzzle, no_limit);
    if (std::count(found.begin(), found.end(), digits) != 1) FAIL(text_of(puzzle));
    ++solved;
  }
}

TEST_CASE("cryptarithm: stops at the limit among 25! solutions, and sees a contradiction among as many") {
  const std::string alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  CHECK(solve({26, alphabet, std::string(26, 'A'), alphabet}, 1000).size() == 1000);
  CHECK(solve({26, alphabet, std::string(24, 'A') + "BC", alphabet}, 1).empty());
  CHECK(solve({8, "ABCDEFGH", "AAAAAAAA", "ABCDEFGH"}, no_limit).size() == 5040);
}

TEST_CASE("cryptarithm generator: each mode has one solution and its property, at every base") {
  Random random(3);
  for (const Mode mode : {Mode::random, Mode::singular, Mode::top_carry, Mode::easy, Mode::hard}) {
    for (int base = bases_of(mode).lowest; base <= bases_of(mode).highest; ++base) {
      const Puzzle puzzle = make_puzzle(mode, base, random);
      INFO(text_of(puzzle));
      CHECK(puzzle.base == base);
      CHECK(is_well_formed(puzzle));
      CHECK(uses_every_letter(puzzle));
      CHECK(fits(mode, puzzle));
      CHECK((base <= 7 ? by_brute_force(puzzle) : solve(puzzle, no_limit)).size() == 1);
      if (mode == Mode::top_carry && base <= 7) CHECK(!by_brute_force(puzzle, 1).empty());
    }
  }
}

TEST_CASE("cryptarithm generator: no puzzle exists below the base at which a mode starts") {
  for (const Mode mode : {Mode::singular, Mode::top_carry}) {
    for (int base = 1; base < bases_of(mode).lowest; ++base) {
      for (const Puzzle& puzzle : every_puzzle(base)) {
        CHECK_FALSE((uses_every_letter(puzzle) && by_brute_force(puzzle).size() == 1 && fits(mode, puzzle)));
      }
    }
  }
}

TEST_CASE("cryptarithm generator: tells singular systems from others") {
  CHECK(fits(Mode::singular, {6, "CAADEB", "CFBEBF", "BFEDBD"}));
  CHECK_FALSE(fits(Mode::singular, {5, "ABCED", "BDACE", "EBBAA"}));
}

TEST_CASE("cryptarithm generator: counts the steps of the plain search") {
  // BB + BA = BA. Upwards: B=0, A=1. Downwards: B=1, A=0 fails, B=0, A=1.
  const Puzzle puzzle{2, "BB", "BA", "BA"};
  CHECK(PlainSearch(puzzle, false).ends_within(2));
  CHECK_FALSE(PlainSearch(puzzle, false).ends_within(1));
  CHECK(PlainSearch(puzzle, true).ends_within(4));
  CHECK_FALSE(PlainSearch(puzzle, true).ends_within(3));
}

}  // namespace
}  // namespace cryptarithm
