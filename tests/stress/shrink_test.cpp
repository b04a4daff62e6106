#include "stress/shrink.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "base/text.hpp"
#include "stress/tokens.hpp"

namespace judge {
namespace {

using Row = std::vector<long>;
using Rows = std::vector<Row>;
using Fails = std::function<bool(const std::string&)>;

struct Shrunk {
  std::string input;
  std::size_t asked = 0;
};

Shrunk shrunk(const std::string& input, const Fails& fails, std::size_t batch = 1) {
  REQUIRE(fails(input));
  Shrunk result;
  const auto first_failing = [&](const std::vector<std::string>& candidates) -> std::optional<std::size_t> {
    for (std::size_t index = 0; index < candidates.size(); ++index) {
      ++result.asked;
      if (fails(candidates[index])) return index;
    }
    return std::nullopt;
  };
  result.input = shrink_text(input, {.first_failing = first_failing, .batch = batch});
  return result;
}

/// Like a strict validator, it refuses all but lines of numbers with single spaces between them.
Fails on_rows(const std::function<bool(const Rows&)>& fails) {
  return [fails](const std::string& input) {
    Rows rows;
    for (const auto line : split_lines(input)) {
      rows.emplace_back();
      for (const auto word : split(line, ' ')) {
        const auto number = parse_number<long>(word);
        if (!number) return false;
        rows.back().push_back(*number);
      }
    }
    return !rows.empty() && fails(rows);
  };
}

/// For a count and then that many numbers.
Fails on_array(const std::function<bool(const Row&)>& fails) {
  return on_rows([fails](const Rows& rows) {
    return rows.size() == 2 && rows[0] == Row{std::ssize(rows[1])} && fails(rows[1]);
  });
}

std::string array_of(long count, const std::function<long(long)>& element) {
  Row row;
  for (long index = 0; index < count; ++index) row.push_back(element(index));
  return fmt::format("{}\n{}\n", count, fmt::join(row, " "));
}

bool all_below_the_first_have(const Rows& rows, long width) {
  return std::all_of(rows.begin() + 1, rows.end(), [&](const Row& row) { return std::ssize(row) == width; });
}

bool any_below_the_first_holds(const Rows& rows, long value) {
  return std::any_of(rows.begin() + 1, rows.end(), [&](const Row& row) { return contains(row, value); });
}

}  // namespace

TEST_CASE("a tokenized input gives back any text as it was") {
  for (const std::string text : {"", "\n", "a", "a \n", " a  b\r\n\n\n", "1 2\n3"}) {
    CHECK(TokenizedInput(text).edited({}) == text);
  }
}

TEST_CASE("a maximum that starts from 0 comes down to one number, in few tries") {
  const Fails fails = on_array([](const Row& row) { return *std::max_element(row.begin(), row.end()) < 0; });
  const auto result = shrunk(array_of(200, [](long index) { return -1000 - index * 7919 % 997; }), fails);
  CHECK(result.input == "1\n-1\n");
  CHECK(result.asked < 40);
}

TEST_CASE("an overflow comes down to the exact threshold, whatever the batch size") {
  const Fails fails = on_array([](const Row& row) {
    return *std::max_element(row.begin(), row.end()) <= 1'000'000'000 &&
           std::accumulate(row.begin(), row.end(), 0L) > 2147483647;
  });
  const auto input = array_of(50, [](long index) { return 900'000'000 + index; });
  const auto result = shrunk(input, fails).input;
  CHECK(on_array([](const Row& row) { return row.size() == 3 && row[0] + row[1] + row[2] == 2147483648; })(
      result));
  CHECK(shrunk(input, fails, 7).input == result);
}

TEST_CASE("a failure that needs length keeps just that length") {
  const auto result = shrunk(array_of(1000, [](long index) { return index + 5; }),
                             on_array([](const Row& row) { return row.size() > 300; }));
  CHECK(result.input == array_of(301, [](long) { return 0; }));
  CHECK(result.asked < 4000);
}

TEST_CASE("equal numbers fall together") {
  const Fails fails =
      on_rows([](const Rows& rows) { return rows[0].size() == 2 && rows[0][0] == rows[0][1]; });
  CHECK(shrunk("7342 7342\n", fails).input == "0 0\n");
}

TEST_CASE("a permutation stays one") {
  const Fails fails = on_array([](const Row& row) {
    Row sorted(row.size());
    std::iota(sorted.begin(), sorted.end(), 1);
    return std::is_permutation(row.begin(), row.end(), sorted.begin()) && row != sorted;
  });
  CHECK(shrunk(array_of(30, [](long index) { return index * 7 % 30 + 1; }), fails).input == "2\n2 1\n");
}

TEST_CASE("lines go with their count, or before an end mark") {
  const Fails counted = on_rows([](const Rows& rows) {
    return rows[0] == Row{std::ssize(rows) - 1} && all_below_the_first_have(rows, 2) &&
           any_below_the_first_holds(rows, 77);
  });
  CHECK(shrunk("4\n1 2\n3 4\n5 77\n7 8\n", counted).input == "1\n0 77\n");

  const Fails marked = on_rows([](const Rows& rows) {
    return rows.back() == Row{-1, -1} && contains(rows, Row{5, 8});
  });
  CHECK(shrunk("1 2\n5 8\n3 4\n9 9\n-1 -1\n", marked).input == "5 8\n-1 -1\n");
}

TEST_CASE("a matrix loses rows and columns, and a square one both at once") {
  const auto matrix = [](const Rows& rows) {
    return rows[0].front() == std::ssize(rows) - 1 && all_below_the_first_have(rows, rows[0].back()) &&
           any_below_the_first_holds(rows, 77);
  };
  const auto with_header = [&](std::size_t size) {
    return on_rows([=](const Rows& rows) { return rows[0].size() == size && matrix(rows); });
  };
  CHECK(shrunk("3 4\n1 2 3 4\n5 6 77 8\n9 9 9 9\n", with_header(2)).input == "1 1\n77\n");
  CHECK(shrunk("3\n1 2 3\n5 77 8\n9 9 9\n", with_header(1)).input == "1\n77\n");
}

TEST_CASE("an array and its queries shrink apart") {
  const Fails fails = on_rows([](const Rows& rows) {
    return rows.size() > 2 && rows[0] == Row{std::ssize(rows[1]), std::ssize(rows) - 2} &&
           contains(rows[1], 77) && contains(rows, Row{8, 9});
  });
  CHECK(shrunk("5 4\n1 2 77 4 5\n1 2\n8 9\n2 2\n3 4\n", fails).input == "1 1\n77\n8 9\n");
}

TEST_CASE("cases of several lines come down to one") {
  const Fails arrays = on_rows([](const Rows& rows) {
    if (rows[0].size() != 1 || rows[0][0] * 2 + 1 != std::ssize(rows)) return false;
    for (std::size_t line = 1; line < rows.size(); line += 2) {
      if (rows[line] != Row{std::ssize(rows[line + 1])}) return false;
    }
    return any_below_the_first_holds(rows, 77);
  });
  CHECK(shrunk("3\n2\n5 6\n4\n1 77 3 4\n1\n9\n", arrays).input == "1\n1\n77\n");

  const Fails tables = on_rows([](const Rows& rows) {
    long line = 1;
    long cases = 0;
    for (; line < std::ssize(rows) && rows[line].size() == 1 && rows[line][0] > 0; ++cases) {
      line += rows[line][0] + 1;
    }
    return line == std::ssize(rows) && rows[0] == Row{cases} && contains(rows, Row{7, 7});
  });
  CHECK(shrunk("3\n1\n1 2\n3\n1 2\n7 7\n3 4\n2\n1 1\n2 2\n", tables).input == "1\n1\n7 7\n");
}

TEST_CASE("a tree loses leaves and is numbered anew") {
  const Fails has_a_fork = on_rows([](const Rows& rows) {
    if (rows[0] != Row{std::ssize(rows)} || !all_below_the_first_have(rows, 2)) return false;
    std::multiset<long> ends;
    for (auto edge = rows.begin() + 1; edge != rows.end(); ++edge) ends.insert(edge->begin(), edge->end());
    bool forks = false;
    for (long vertex = 1; vertex <= rows[0][0]; ++vertex) {
      if (!ends.contains(vertex)) return false;
      forks |= ends.count(vertex) > 2;
    }
    return forks && *ends.rbegin() == rows[0][0];
  });
  CHECK(shrunk("8\n8 3\n3 7\n7 1\n7 5\n5 2\n2 6\n4 6\n", has_a_fork).input.starts_with("4\n"));
}

TEST_CASE("strings lose characters, with their length or without one") {
  const Fails measured = [](const std::string& input) {
    const auto lines = split_lines(input);
    return lines.size() == 2 && lines[0] == std::to_string(lines[1].size()) && has_text(lines[1], "ll");
  };
  CHECK(shrunk("10\nhelloworld\n", measured).input == "2\nll\n");
  CHECK(shrunk("say hello world", [](const std::string& input) { return has_text(input, "ll"); }).input ==
        "ll");
}

TEST_CASE("it stops when told to") {
  int steps = 0;
  const ShrinkOracle oracle{[&](const std::vector<std::string>&) { return ++steps, 0; },
                            [&] { return steps == 1; }};
  CHECK(shrink_text("1\n2\n3\n4\n", oracle).size() < 8);
  CHECK(steps == 1);
}

}  // namespace judge
