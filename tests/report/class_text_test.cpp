#include "report/text/class.hpp"

#include <doctest/doctest.h>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

ClassResult class_of_one(std::size_t problem_count, const std::string& name) {
  ClassResult result{.layout = "folders"};
  StudentResult student{
      .id = "4211", .name = name, .late = true, .raw_score = 30, .penalty = 3, .score = 27, .max_score = 100};
  for (std::size_t i = 0; i < problem_count; ++i) {
    result.problems.push_back({"problem-" + std::to_string(i)});
    student.results.push_back({.verdict = Verdict::WA, .score = 30});
    student.submissions.emplace_back();
  }
  result.students.push_back(student);
  return result;
}

}  // namespace

TEST_CASE("the class table shows the raw score and the penalty apart") {
  CHECK(class_text(class_of_one(1, "student-01"), {}) ==
        "Student            problem-0  Raw  Late  Score\n"
        "student-01 (4211)  WA  30      30    -3     27\n"
        "\n"
        "1 student: mean 27, median 27, out of 100\n");
}

TEST_CASE("headings are cut short before the class table is split") {
  ClassResult result = class_of_one(3, "a-student-with-a-long-name");
  result.problems = {{"clever-students"}, {"cryptarithm"}, {"twenty-four"}};
  CHECK(split_lines(class_text(result, {})).at(2).empty());
  CHECK(has_text(class_text(result, {}), "twenty-four  Raw  Late  Score\n"));
}

TEST_CASE("the class table keeps to the terminal's width, and loses no problem") {
  const std::string name = "\x1b[2J" + replace_all(std::string(40, 'x'), "x", "学");
  for (const std::size_t problems : {1, 3, 4, 12}) {
    const std::string text = class_text(class_of_one(problems, name), {});
    for (const auto line : split_lines(text)) CHECK(display_width(line) <= 80);
    CHECK(has_text(text, "problem-" + std::to_string(problems - 1)));
    CHECK(has_text(text, "(4211)"));
    CHECK(escape_controls(text) == text);
  }
}

}  // namespace judge
