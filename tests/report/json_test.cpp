#include "report/json/results.hpp"
#include "support/class_json.hpp"

#include <doctest/doctest.h>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

constexpr Wording overflow{"overflow", "{operation} overflows"};
const Message an_overflow(overflow, {{"operation", "a + b"}});

const std::string raw_output("a\0\x1b[2J\xff\r\n", 9);

ClassResult shard_with_raw_bytes() {
  TestResult test{.name = "main/1", .verdict = Verdict::RE, .close = true, .cpu = 1234us, .memory = 3 * MiB};
  test.cause = Cause::Signal;
  add_cause(test, an_overflow);
  test.fraction = 0.25;
  test.group = "main";
  test.evidence =
      std::make_shared<Evidence>(Evidence{.output = {.text = raw_output, .mark = 2}, .errors = raw_output});
  StudentResult student{.id = "7", .name = raw_output, .late = true, .seconds_late = 61, .max_score = 100};
  student.results = {{.problem = "sum", .verdict = Verdict::RE, .score = 12.5, .tests = {test}}};
  student.results[0].findings = {{an_overflow, "main/1", "sum.c", 3, 9, "a + b"}};
  student.submissions = {{"digest", {{"sum.c", raw_output}}}};
  student.notes = {{Note::Level::Flag, "sum", an_overflow}};
  return {.problems = {{"sum"}},
          .students = {student},
          .ignored = {{"x", an_overflow, true}},
          .changes = {{"7", 1, 2, {an_overflow}}},
          .shard = Shard{2, 3}};
}

}  // namespace

TEST_CASE("class results come back as they were written") {
  const std::string text = whole_class_json(shard_with_raw_bytes());
  CHECK(escape_controls(text) == text);
  const ClassResult read = parse_class_json(text, "results.json");
  CHECK(whole_class_json(read) == text);
  const StudentResult& student = read.students.at(0);
  CHECK(!student.score);
  CHECK(student.submissions.at(0).files.at(0).content.view() == raw_output);
  CHECK(student.results.at(0).tests.at(0).evidence->output.text == raw_output);
  CHECK(student.results.at(0).tests.at(0).cpu == 1234us);
}

TEST_CASE("kinds and values are stored beside the texts, and results without them still open") {
  const std::string text = whole_class_json(shard_with_raw_bytes());
  const auto messages_in = [](const std::string& json) {
    const ClassResult read = parse_class_json(json, "results.json");
    const StudentResult& student = read.students.at(0);
    return std::vector{student.notes.at(0).message, student.results.at(0).findings.at(0).message,
                       read.ignored.at(0).reason, read.changes.at(0).reasons.at(0)};
  };
  for (const auto& message : messages_in(text)) CHECK(message == an_overflow);
  CHECK(parse_class_json(text, "results.json").students.at(0).results.at(0).tests.at(0).causes ==
        std::vector{an_overflow});

  std::string earlier = replace_all(text, R"(,"kind":"overflow","values":{"operation":"a + b"})", "");
  earlier = replace_all(earlier, R"("causes":[{"text":"a + b overflows"}],)", "");
  REQUIRE(!has_text(earlier, "causes"));
  for (const auto& message : messages_in(earlier)) {
    CHECK(message.kind.empty());
    CHECK(message.text == "a + b overflows");
  }
}

TEST_CASE("concealing a hidden test removes the values of its causes and findings") {
  Result result = shard_with_raw_bytes().students[0].results[0];
  result.tests[0].hidden = true;
  REQUIRE(has_text(result_json(result), "a + b"));
  conceal_hidden(result);
  CHECK(!has_text(result_json(result), "a + b"));
}

TEST_CASE("a message, its hint and its staff note are written joined, and come back apart") {
  for (const std::string message : {"", "wrong"}) {
    ClassResult written = shard_with_raw_bytes();
    Result& result = written.students[0].results[0];
    result.message = message;
    result.hint = "try";
    result.staff_note = "it is 7";
    const std::string text = whole_class_json(written);
    CHECK(has_text(text, message.empty() ? R"("Hint: try\nFor staff: it is 7")"
                                         : R"("wrong; hint: try\nFor staff: it is 7")"));
    const Result read = parse_class_json(text, "results.json").students.at(0).results.at(0);
    CHECK(read.message == message);
    CHECK(read.hint == "try");
    CHECK(read.staff_note == "it is 7");
  }
}

TEST_CASE("results of the first release gain staff notes and groups") {
  const ClassResult read =
      parse_class_json(R"({"schema": 1, "problems": [{}], "students": [{"id": "1", "results": [{
    "verdict": "WA", "message": "no\nFor staff: it is 7",
    "groups": [{"name": "samples", "verdict": "AC"}, {"name": "a", "verdict": "AC"},
               {"name": "a/b", "verdict": "AC"}, {"name": "tests", "verdict": "WA"}],
    "tests": [{"name": "sample1", "verdict": "AC", "hidden": false}, {"name": "a/1", "verdict": "AC", "hidden": true},
              {"name": "a/b/1", "verdict": "AC", "hidden": true}, {"name": "2", "verdict": "WA", "hidden": false}]}]}]})",
                       "results.json");
  const Result& result = read.students.at(0).results.at(0);
  CHECK(result.message == "no");
  CHECK(result.staff_note == "it is 7");
  for (std::size_t i = 0; i < 4; ++i) CHECK(result.tests.at(i).group == result.groups.at(i).name);
}

TEST_CASE("only a shard carries sources") {
  ClassResult whole = shard_with_raw_bytes();
  whole.shard.reset();
  CHECK(has_text(whole_class_json(whole), R"("files":[{"name":"sum.c"}])"));
}

TEST_CASE("what is not a class's results is refused") {
  const std::string text = whole_class_json(shard_with_raw_bytes());
  for (const std::string& bad :
       {std::string(), std::string("[]"), std::string(100000, '['), text.substr(0, 300), result_json({}),
        replace_all(text, "\"RE\"", "\"XX\""), replace_all(text, "\"index\":2", "\"index\":4"),
        replace_all(text, "12.5", "\"x\""), replace_all(text, "1.234", "-1"),
        replace_all(text, "1.234", "1e14"), replace_all(text, "\"first_line\":1", "\"first_line\":0"),
        replace_all(text, R"({"operation":"a + b"})", "[]"),
        replace_all(text, R"("operation":"a + b")", R"("operation":1)"),
        replace_all(text, "\"line\":3", "\"line\":1e12"),
        replace_all(text, "\"students\":[", "\"students\":[7,"),
        std::string(R"({"schema": 1, "students": {"a": {"id": "1"}}})")}) {
    CHECK_THROWS_AS(parse_class_json(bad, "results.json"), InputError);
  }
  CHECK_THROWS_AS(parse_class_json(R"({"schema": 2, "students": [{}]})", "results.json"), NewerSchemaError);
}

}  // namespace judge
