#include "authoring/show.hpp"

#include <fmt/format.h>

#include "authoring/hand_in_names.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/statements.hpp"
#include "grading/evidence.hpp"
#include "grading/scoring.hpp"
#include "report/json/bytes.hpp"
#include "report/json/results.hpp"
#include "report/text/evidence.hpp"

namespace judge {
namespace {

/// With those of the tests that a kit leaves out.
double full_points(const Problem& problem) {
  return round_score(problem.max_score() + (problem.kit ? problem.kit->hidden_points : 0));
}

std::string statement_text(const Problem& problem, std::string_view locale, const Style& style) {
  const fs::path statement = statement_for(problem.folder, locale);
  const std::string path = escape_line(display_path(statement));
  if (statement.empty() || !is_plain_statement(statement)) {
    return style.bold(escape_line(problem.name)) + "\n\n" +
           wrap(statement.empty() ? "This problem has no statement here." : "The statement is in " + path,
                style.width);
  }
  std::string text;
  const std::string whole = normalize_text(staff_text(load_file(statement).view(), path));
  bool is_code = false;
  std::string paragraph;
  for (const std::string_view line : split_lines(trim(whole))) {
    const bool is_fence = line.starts_with("```");
    is_code = is_code != is_fence;
    const bool stays = is_code || is_fence || line.empty() || contains(std::string_view("|# \t"), line[0]);
    // Prose was broken into lines for another width, so it is joined and broken again.
    if ((stays || line.starts_with("- ") || line.starts_with("* ")) && !paragraph.empty()) {
      text += wrap(std::exchange(paragraph, ""), style.width);
    }
    if (!stays) {
      paragraph += (paragraph.empty() ? "" : " ") + escape_controls(line);
    } else if (!is_fence) {
      const std::string shown = escape_controls(line);
      text += (is_code ? "  " + shown : line.starts_with('#') ? style.bold(shown) : shown) + '\n';
    }
  }
  return paragraph.empty() ? text : text + wrap(paragraph, style.width);
}

/// What a statement may leave out: the points, the limits, and where input and output go.
std::string terms_text(const Problem& problem, const Course& course) {
  std::string text = format_score(full_points(problem));
  if (is_marked_by_people_alone(problem)) return text + " points, which a person gives.";
  text += fmt::format(" points. Each test may take {} and {}; some languages get more.",
                      format_duration(scaled(problem.limits.time, course.time_factor)),
                      format_size(problem.limits.memory));
  if (!problem.input_file.empty()) text += fmt::format(" Read from the file {}.", problem.input_file);
  if (!problem.output_file.empty()) text += fmt::format(" Write to the file {}.", problem.output_file);
  if (problem.default_step.rules->interactor) {
    text += " Your program talks with an interactor, which alone reads a test's input.";
  }
  return text;
}

std::string sample_text(const TestData& sample, const Style& style) {
  constexpr std::size_t most_lines = 20;
  const TestPreview preview = preview_of(sample);
  const Evidence evidence{.input = preview.input,
                          .expected = preview.expected,
                          .arguments = preview.arguments,
                          .asked = preview.asked};
  EvidenceLayout layout;
  layout.most_lines = most_lines;
  layout.output_title = "";
  layout.has_expected = !sample.test->step.rules->interactor;
  const std::string& name = sample.test->name;
  return fmt::format("\n{}\n{}", style.bold(name == "sample" ? "Sample" : "Sample " + escape_line(name)),
                     evidence_text(evidence, style, layout));
}

}  // namespace

std::string problem_list_text(const std::vector<Problem>& problems, const Course& course,
                              const Style& style) {
  std::size_t width = 0;
  for (const Problem& problem : problems) width = std::max(width, display_width(escape_line(problem.id)));
  const std::string indent(width + 2, ' ');
  std::string text;
  for (const Problem& problem : problems) {
    const std::string about =
        fmt::format("{}{} points; hand in {}", problem.name == problem.id ? "" : problem.name + ", ",
                    format_score(full_points(problem)), join(files_to_hand_in(problem, course), ", "));
    text += style.bold(pad_right(escape_line(problem.id), width + 2)) +
            wrap(escape_line(about), style.width, indent).substr(indent.size());
  }
  return text;
}

std::string statement_and_samples_text(const Problem& problem, const Course& course,
                                       const std::vector<TestData>& samples, std::string_view locale,
                                       std::string_view judge, const Style& style) {
  const auto files = files_to_hand_in(problem, course);
  std::string text = statement_text(problem, locale, style) + '\n';
  text += wrap(escape_line(terms_text(problem, course)), style.width);
  text += wrap(escape_line(fmt::format("Hand in {}. To test it:", join(files, ", "))), style.width);
  text += fmt::format("  {} run {}\n", judge, escape_line(run_arguments(problem.id, files)));
  for (const TestData& sample : samples) text += sample_text(sample, style);
  return text;
}

std::string problem_list_json(const std::vector<Problem>& problems, const Course& course,
                              std::string_view locale) {
  Json json{{"schema", results_schema}, {"problems", Json::array()}};
  for (const Problem& problem : problems) {
    const fs::path statement = statement_for(problem.folder, locale);
    json["problems"].push_back(
        {{"id", problem.id},
         {"name", problem.name},
         {"max_score", full_points(problem)},
         {"hand_in", files_to_hand_in(problem, course)},
         {"statement", statement.empty() ? Json() : Json(statement.string())},
         {"time_limit_ms", milliseconds(scaled(problem.limits.time, course.time_factor))},
         {"memory_limit_kib", problem.limits.memory / KiB}});
  }
  return json_document(json, 2);
}

}  // namespace judge
