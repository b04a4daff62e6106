#include "report/html/feedback_page.hpp"

#include <doctest/doctest.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/html/result.hpp"
#include "report/html/sources.hpp"
#include "report/text/evidence.hpp"
#include "report/text/feedback.hpp"

namespace judge {
namespace {

TestResult failed_with_data(const std::string& name, bool hidden, const std::string& data) {
  const Excerpt excerpt = whole_excerpt(data);
  return {.name = name,
          .verdict = Verdict::WA,
          .hidden = hidden,
          .message = data,
          .evidence = std::make_shared<Evidence>(Evidence{excerpt, excerpt, excerpt, data})};
}

std::string feedback_on(const Result& result, decltype(&feedback_page) write = feedback_page,
                        bool released = false) {
  const StudentResult student{
      .id = "student-01", .score = result.score, .max_score = 100, .results = {result}};
  return write({.released = released, .problems = {{"sum"}}, .students = {student, {.id = "student-02"}}},
               student);
}

std::string marked_output(const std::string& text, std::size_t mark) {
  Evidence evidence{.output = whole_excerpt(text)};
  evidence.output.mark = mark;
  return evidence_html(evidence, Verdict::WA);
}

TEST_CASE("feedback shows a visible failure, a hidden one only once released, and no other student") {
  const Wording said{"said", "{what}"};
  Result result{
      .verdict = Verdict::WA,
      .score = 0,
      .message = "SECRET",
      .tests = {failed_with_data("first", true, "SECRET"), failed_with_data("second", false, "OPEN")},
      .findings = {{{said, {{"what", "SECRET"}}}, "first"}, {{said, {{"what", "FINDING"}}}, "second"}}};
  for (auto& test : result.tests) test.staff_note = "STAFF";
  for (const auto write : {feedback_page, feedback_text}) {
    const std::string page = feedback_on(result, write);
    for (const char* shown : {"first", "OPEN", "FINDING"}) CHECK(has_text(page, shown));
    for (const char* absent : {"SECRET", "STAFF", "student-02", "<script"}) {
      CHECK_FALSE(has_text(page, absent));
    }
    const std::string released = feedback_on(result, write, true);
    CHECK(has_text(released, "SECRET"));
    CHECK_FALSE(has_text(released, "STAFF"));
  }
}

TEST_CASE("feedback after a judge error gives no score and none of the error's text") {
  for (const auto write : {feedback_page, feedback_text}) {
    const std::string page = feedback_on(
        {.verdict = Verdict::JE,
         .message = "SECRET",
         .tests = {{"1", Verdict::AC}, {.name = "2", .verdict = Verdict::JE, .message = "SECRET"}}},
        write);
    CHECK(has_text(page, "Not yet known"));
    CHECK_FALSE(has_text(page, "SECRET"));
  }
}

TEST_CASE("a user's text is neither markup nor a template's tag, and keeps its white space") {
  const std::string page =
      feedback_on({.verdict = Verdict::WA,
                   .tests = {failed_with_data("1", false, "  <b>\"{{name}}&\x1b\n\n  {{> badge}}")}});
  CHECK(has_text(page, "<pre>  &lt;b&gt;&quot;{{name}}&amp;\\x1b\n\n  {{&gt; badge}}</pre>"));
}

TEST_CASE("the first difference is marked even where there is nothing to see") {
  CHECK(has_text(marked_output("1 2<3 4\n", 3), "1 2<mark>&lt;3</mark> 4"));
  CHECK(has_text(marked_output("1  2\n", 2), "1 <mark>·</mark>2"));
  CHECK(has_text(marked_output("é\n", 1), "<mark>é</mark>"));
  CHECK(has_text(marked_output("1\n2\n", 1), ">end of line</mark>"));
  CHECK(has_text(marked_output("1\n", 2), ">ends here</mark>"));
}

TEST_CASE("a late difference is shown with only a few lines before it, rightly numbered") {
  const std::string html = marked_output("1\n2\n3\n4\n5\n6\n7\n8\nx\n", 16);
  CHECK(has_text(html, R"(counter-reset:line 2"><div>3</div>)"));
  CHECK(has_text(html, R"(<div>8</div><div class="marked"><mark>x</mark></div>)"));
}

TEST_CASE("sources are decoded, and enormous ones are cut") {
  const std::vector<SourceFile> gbk{{"a.c", "// \xD7\xF7\xD2\xB5\r\nint a;\r\n"}};
  CHECK(has_text(sources_html(gbk, {}), "<div><em>// \\xd7\\xf7\xD2\xB5</em></div><div><b>int</b> a;</div>"));
  state_encoding("gbk");
  CHECK(has_text(sources_html(gbk, {}), "<div><em>// 作业</em></div><div><b>int</b> a;</div>"));
  state_encoding("");
  const std::string html = sources_html(std::vector<SourceFile>(8, {"a.c", std::string(100 * KiB, 'x')}), {});
  CHECK(html.size() < 300 * KiB);
  CHECK(has_text(html, "too long to show whole"));
}

TEST_CASE("a hand-in's time is told in words") {
  CHECK(hand_in_text({}).empty());
  CHECK(hand_in_text({.late = true}) == "Handed in late");
  CHECK(hand_in_text({.late = true, .handed_in = "2026-03-02T01:15:00+01:00", .seconds_late = 4560}) ==
        "Handed in 2026-03-02 01:15 (UTC+01:00), 1 hour 16 minutes late");
}

}  // namespace
}  // namespace judge
