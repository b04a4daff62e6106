#include <array>
#include <optional>
#include <span>

#include "base/text.hpp"
#include "kinds/suite_report.hpp"

namespace judge {
namespace {

constexpr std::size_t deepest_subtest = 16;
constexpr std::size_t longest_tap_text = 2000;

/// A line that starts with `ok` or `not ok`.
struct TestPoint {
  bool is_ok = false;
  std::string_view number;
  std::string name;
  bool is_excused = false;  ///< By SKIP or TODO.
};

std::optional<TestPoint> test_point_in(std::string_view line) {
  TestPoint point{.is_ok = !line.starts_with("not ")};
  if (!point.is_ok) line.remove_prefix(4);
  if (line != "ok" && !line.starts_with("ok ")) return std::nullopt;
  line = trim(line.substr(2));
  const std::string_view first = line.substr(0, line.find(' '));
  if (std::ranges::all_of(first, is_digit)) point.number = first;
  line = trim(line.substr(point.number.size()));
  if (line == "-" || line.starts_with("- ")) line.remove_prefix(1);
  line = line.substr(0, longest_tap_text);
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '#' && (at == 0 || is_space(line[at - 1]))) {
      const std::string comment = to_lower(trim(line.substr(at + 1)).substr(0, 8));
      point.is_excused = comment.starts_with("skip") || comment.starts_with("todo");
      // Runners add times, which differ from run to run, and so must not be part of a name.
      if (point.is_excused || comment.starts_with("time") || comment.starts_with("in ")) break;
    }
    if (line.substr(at, 2) == "\\#" || line.substr(at, 2) == "\\\\") ++at;
    point.name += line[at];
  }
  point.name = trim(point.name);
  return point;
}

class TapReader {
 public:
  /// False if nothing more counts.
  bool read(std::string_view whole_line) {
    const std::string_view line = trim(whole_line);
    if (line.empty()) return true;
    const auto indent = static_cast<std::size_t>(line.data() - whole_line.data());
    if (block_indent_ && indent >= *block_indent_) {
      read_block_line(line, indent);
      return true;
    }
    block_indent_.reset();
    const std::size_t depth = std::min(indent / 4, deepest_subtest);
    if (line == "---" && indent > 0) {
      block_indent_ = indent;
    } else if (line.starts_with("# Subtest:")) {
      levels_[depth].announced = trim(line.substr(line.find(':') + 1, longest_tap_text));
      explained_ = {};
    } else if (line.starts_with('#')) {
      explain(line.substr(1));
    } else if (line.starts_with("1..")) {
      explained_ = {};
    } else if (const auto point = indent % 4 == 0 ? test_point_in(line) : std::nullopt) {
      add(*point, depth);
    }
    return !line.starts_with("Bail out!") && cases_.size() <= most_suite_cases;
  }

  std::vector<ReportedCase> finish() && { return std::move(cases_); }

 private:
  using Outcome = ReportedCase::Outcome;

  struct Level {
    std::string announced;   ///< The name of the test at this depth whose subtests are being read.
    std::size_t points = 0;  ///< How many test points it has had.
    std::size_t first = 0;   ///< The index of the first case that its next point stands for.
  };

  void add(const TestPoint& point, std::size_t depth) {
    Level& level = levels_[depth];
    ++level.points;
    const Outcome outcome = point.is_excused ? Outcome::Skipped
                            : point.is_ok    ? Outcome::Passed
                                             : Outcome::Failed;
    explained_ = {};
    if (level.first == cases_.size()) {
      const std::string number =
          point.number.empty() ? std::to_string(level.points) : std::string(point.number);
      cases_.push_back({owner_at(depth), point.name.empty() ? number : point.name, outcome});
      if (outcome == Outcome::Failed) explained_ = std::span(cases_).last(1);
    } else if (const auto subtests = std::span(cases_).subspan(level.first);
               outcome != Outcome::Passed &&
               std::ranges::count(subtests, Outcome::Failed, &ReportedCase::outcome) == 0) {
      // The test failed outside its subtests, so no case would show it otherwise.
      for (ReportedCase& one : subtests) {
        if (one.outcome == Outcome::Passed) one.outcome = outcome;
      }
      explained_ = subtests.first(1);
    }
    level = {.points = level.points, .first = cases_.size()};
    std::fill(levels_.begin() + static_cast<std::ptrdiff_t>(depth) + 1, levels_.end(),
              Level{.first = cases_.size()});
  }

  std::string owner_at(std::size_t depth) const {
    std::vector<std::string> names;
    for (const Level& outer : std::span(levels_).first(depth)) {
      if (!outer.announced.empty()) names.push_back(outer.announced);
    }
    return shorten(join(names, " "), longest_tap_text);
  }

  /// A block of YAML follows a test point. Most of its keys, such as a stack, would bury the cause.
  void read_block_line(std::string_view line, std::size_t indent) {
    if (indent == block_indent_) {
      if (line == "...") return block_indent_.reset();
      const std::string_view key = line.substr(0, line.find(':'));
      const bool is_message = key == "message" || key == "error";
      note_exception(key, line);
      is_telling_key_ = is_message || lists_word("expected actual wanted found got", key);
      if (is_message) line = trim(line.substr(std::min(key.size() + 1, line.size())));
      if (is_message && (line.starts_with('|') || line.starts_with('>'))) return;
    }
    if (is_telling_key_) explain(line);
  }

  /// `node --test` gives only the text of an exception. A failed assertion has another `code`.
  void note_exception(std::string_view key, std::string_view line) {
    if (key == "failureType") has_thrown_ = has_text(line, "testCodeFailure");
    if (!has_thrown_ || line != "code: 'ERR_TEST_FAILURE'") return;
    for (ReportedCase& one : explained_) one.details.insert(0, "the code threw ");
    has_thrown_ = false;
  }

  void explain(std::string_view line) {
    for (ReportedCase& one : explained_) {
      if (one.details.size() < longest_tap_text) {
        one.details.append(trim(line).substr(0, longest_tap_text)) += '\n';
      }
    }
  }

  std::vector<ReportedCase> cases_;
  std::array<Level, deepest_subtest + 1> levels_;
  std::span<ReportedCase> explained_;  ///< The failed case that the next comments are about, if any.
  std::optional<std::size_t> block_indent_;
  bool is_telling_key_ = false;
  bool has_thrown_ = false;
};

}  // namespace

SuiteReport read_tap(std::string_view text) {
  TapReader reader;
  for (const auto line : split_lines(text)) {
    if (!reader.read(line)) break;
  }
  return {std::move(reader).finish()};
}

}  // namespace judge
