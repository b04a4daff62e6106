#include "report/html/feedback_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/assets.hpp"
#include "report/html/listing.hpp"
#include "report/html/page.hpp"
#include "report/html/result.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

constexpr std::size_t most_tests_in_feedback = 300;

std::string_view verdict_advice(Verdict verdict) {
  switch (verdict) {
    case Verdict::AC:
      return "Your program passed every test.";
    case Verdict::WA:
      return "Your program ran, but its answer to at least one test was wrong.";
    case Verdict::TLE:
      return "Your program did not finish in time on at least one test.";
    case Verdict::MLE:
      return "Your program used more memory than the problem allows.";
    case Verdict::OLE:
      return "Your program printed more than the problem allows. A loop that never ends is the usual cause.";
    case Verdict::RE:
      return "Your program crashed, or ended with an error, on at least one test.";
    case Verdict::CE:
      return "Your program could not be compiled, so no test was run.";
    case Verdict::JE:
      return "This could not be judged. The fault is not yours, and the score is open: it is not a zero.";
    default:
      return "No program for this problem was found in what you handed in.";
  }
}

std::string notes_html(const StudentResult& student, std::string_view problem) {
  std::string html;
  for (const auto& note : student.notes) {
    if (note.problem != problem) continue;
    html += fmt::format(R"(<p class="note{}">{}</p>)", note.kind == Note::Kind::Flag ? " flag" : "",
                        html_text(note.text));
  }
  return html;
}

std::string what_went_wrong_html(const Result& result) {
  if (result.verdict == Verdict::AC || result.verdict == Verdict::JE) return "";
  std::string html = failures_html(result);
  if (html.empty() && !full_message(result).empty()) {
    html = fmt::format(R"(<p class="message">{}</p>)", html_text(full_message(result)));
  }
  if (has_only_concealed_failures(result)) {
    html +=
        R"(<p class="note">Only hidden tests failed, so their data is not shown. Try inputs of your own: )"
        "the smallest, the largest and the odd cases that the problem allows.</p>";
  }
  return html;
}

std::string_view problem_title(const ProblemSummary& problem) {
  return problem.name.empty() ? problem.id : problem.name;
}

std::string problem_section_html(const ProblemSummary& problem, const StudentResult& student,
                                 std::size_t index) {
  Result result = student.results.at(index);
  conceal_hidden(result, ResultAudience::Feedback);
  const std::string sources = index < student.submissions.size()
                                  ? sources_html(student.submissions[index].files, result.findings)
                                  : "";
  return fmt::format(R"(<section class="card" id="problem-{}">
<header class="verdict-line"><h2>{}</h2>{}<span class="points">{}</span></header>
<p class="advice">{}</p>
{}{}{}
<div class="more">{}{}{}</div>
</section>
)",
                     index + 1, html_text(problem_title(problem)), html_badge(result.verdict),
                     score_out_of(result.score, result.max_score), verdict_advice(result.verdict),
                     notes_html(student, problem.id), groups_html(result), what_went_wrong_html(result),
                     compiler_html(result), tests_html(result, most_tests_in_feedback), sources);
}

/// How the problems' scores, their weights and the penalty make the total.
std::string account_html(const std::vector<ProblemSummary>& problems, const StudentResult& student) {
  const bool is_weighted =
      std::ranges::any_of(problems, [](const ProblemSummary& problem) { return problem.weight != 1; });
  const bool is_penalised = student.penalty.value_or(0) > 0;
  if (problems.size() == 1 && !is_weighted && !is_penalised) return "";
  std::string rows;
  const auto add_row = [&](std::string_view label, std::string_view remark, std::string_view points) {
    rows += fmt::format(R"(<tr><th>{}</th><td class="words">{}</td><td>{}</td></tr>)", label, remark, points);
  };
  for (std::size_t index = 0; index < problems.size(); ++index) {
    const Result& result = student.results.at(index);
    add_row(fmt::format(R"({} <a href="#problem-{}">{}</a>)", html_badge(result.verdict), index + 1,
                        html_text(problem_title(problems[index]))),
            verdict_words(result.verdict),
            score_out_of(result.score, result.max_score) +
                (is_weighted ? fmt::format(" × {:g}", problems[index].weight) : ""));
  }
  if (is_penalised) {
    add_row("Before the late penalty", "", score_out_of(student.raw_score, student.max_score));
    add_row("Late penalty", "", "−" + format_score(*student.penalty));
  }
  return fmt::format(
      R"(<div class="scroller"><table class="figures account"><tbody>{}</tbody></table></div>)", rows);
}

}  // namespace

std::string feedback_page(const ClassResult& result, const StudentResult& student) {
  const std::string& name = student.name.empty() ? student.id : student.name;
  std::string timing = hand_in_text(student);
  if (student.late && !result.deadline.empty()) {
    timing += fmt::format(" · the course's deadline was {}", readable_time(result.deadline));
  }
  std::string body =
      fmt::format(R"(<main>
<header class="card summary">
<div class="headline"><div><p class="kicker">Feedback</p><h1>{}</h1></div>
<p class="total"><b>{}</b> out of {}</p></div>
<p class="muted">{}</p>
{}{}</header>
)",
                  html_text(name), student.score ? format_score(*student.score) : "Not yet known",
                  format_score(student.max_score), html_text(timing), notes_html(student, ""),
                  account_html(result.problems, student));
  for (std::size_t index = 0; index < result.problems.size(); ++index) {
    body += problem_section_html(result.problems[index], student, index);
  }
  return html_document("Feedback for " + name, report_asset("feedback.css"), body + "</main>\n");
}

}  // namespace judge
