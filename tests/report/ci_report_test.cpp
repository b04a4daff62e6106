#include "report/ci/report.hpp"

#include <doctest/doctest.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/ci/formats.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

CiReport report_of_failures(std::size_t count, const std::string& details) {
  return {"title", {{"suite", "", std::vector<CiCase>(count, {"same", CiStatus::Failed, "why", details})}}};
}

TEST_CASE("commands are escaped wherever a runner would see them, and nowhere else") {
  CHECK(escape_ci_commands("::error::x") == "\\x3a:error::x");
  CHECK(escape_ci_commands("a\n \t\u00a0::error::x") == "a\n \t\u00a0\\x3a:error::x");
  CHECK(escape_ci_commands("a ###[error]x") == "a ###\\x5berror]x");
  CHECK(escape_ci_commands("std::vector #[a]\n:x") == "std::vector #[a]\n:x");
}

TEST_CASE("a summary that is too large loses whole parts, and says so") {
  const CiReport report = report_of_failures(100, std::string(100, 'x'));
  for (const std::size_t most : {0, 60, 500, 5000}) CHECK(markdown_report(report, most).size() <= most);
  CHECK(markdown_report(report, 5000)
            .ends_with("x\n```\n\nThe rest does not fit here. The job's log has it.\n"));
  CHECK_FALSE(has_text(markdown_report(report), "does not fit"));
}

TEST_CASE("a code block's fence is longer than any in its text") {
  CHECK(has_text(markdown_report(report_of_failures(1, "````\nx")), "`````text\n````\nx\n`````\n"));
}

TEST_CASE("JUnit cases of one name are kept apart") {
  const std::string xml = junit_report(report_of_failures(3, ""));
  for (const char* name : {"\"same\"", "\"same (2)\"", "\"same (3)\""}) CHECK(has_text(xml, name));
}

TEST_CASE("an annotation is cut between characters, within GitHub's limit") {
  const std::string output =
      github_report(report_of_failures(1, replace_all(std::string(5000, 'x'), "x", "é")));
  const std::string_view annotation = split_lines(output).back();
  CHECK(annotation.starts_with("::error title=suite%3A same::why%0A%0Aéé"));
  CHECK(annotation.size() < 4096);
  CHECK(is_utf8(annotation));
}

TEST_CASE("a judge error is annotated even after ten failures") {
  CiReport report = report_of_failures(10, "");
  report.suites[0].cases.push_back({"last", CiStatus::Error, "the checker crashed"});
  CHECK(has_text(github_report(report), "::error title=suite%3A last::the checker crashed\n"));
}

TEST_CASE("the parts of a result are its groups, even if one is named like the line of ungrouped tests") {
  const Result result{.score = 45,
                      .max_score = 100,
                      .groups = {{"samples", Verdict::AC, 0, 0},
                                 {"a/b", Verdict::WA, 5, 30},
                                 {"tests", Verdict::WA, 30, 60},
                                 {"tests", Verdict::AC, 10, 10}},
                      .tests = {{.name = "1", .group = "samples"},
                                {.name = "a/b/1", .group = "a/b"},
                                {.name = "2", .group = "tests"},
                                {.name = "tests/1", .group = "tests"},
                                {.name = "3", .group = "samples"}}};
  const auto described = [](const std::vector<ResultPart>& parts) {
    std::string text;
    for (const auto& part : parts) text += part.name + " " + part.passed() + " " + part.points() + ";";
    return text;
  };
  CHECK(described(parts_of(result)) == "samples 0/2 ;a/b 0/1 5/30;tests 0/1 30/60;tests 0/1 10/10;");
  CHECK(described(parts_with_ungrouped_joined(result)) == " 0/3 30/60;a/b 0/1 5/30;tests 0/1 10/10;");
}

TEST_CASE("a failure that only hidden tests show still fails a case") {
  const Result result{
      .problem = "sum", .verdict = Verdict::WA, .tests = {{"1", Verdict::AC}, {"2", Verdict::WA, true}}};
  const CiReport report = ci_report_of(result, {});
  const CiCase& hidden = report.suites.at(0).cases.at(1);
  CHECK(hidden.status == CiStatus::Failed);
  CHECK(hidden.message == "WA (wrong answer): a hidden test");
  CHECK_FALSE(hidden.is_follow_up);
}

}  // namespace
}  // namespace judge
