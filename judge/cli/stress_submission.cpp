#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/stress.hpp"
#include "cli/stress_output.hpp"
#include "diagnosis/diagnose.hpp"
#include "grading/scoring.hpp"
#include "intake/submission.hpp"
#include "report/json/results.hpp"
#include "report/text/evidence.hpp"
#include "report/text/result.hpp"

namespace judge {
namespace {

constexpr Duration default_submission_budget = 10s;

/// `judge <command>` with the sources and the options that choose and run the problem.
std::vector<std::string> same_setting(std::string_view command, const StressArguments& arguments,
                                      const Problem& problem) {
  const CommonOptions& common = arguments.common;
  std::vector<std::string> words{"judge", std::string(command)};
  for (const auto& source : arguments.sources) {
    words.push_back((source.string().starts_with('-') ? "./" : "") + source.string());
  }
  const auto add = [&](const std::string& option, const std::string& value) {
    words.insert(words.end(), {option, value});
  };
  add("-p", common.problems.empty() ? problem.id : common.problems.front());
  if (!common.problems_folder.empty()) add("--problems", common.problems_folder.string());
  if (common.isolation != "auto") add("--isolation", common.isolation);
  if (common.time_factor != 1) add("--time-factor", fmt::format("{}", common.time_factor));
  return words;
}

std::string shell_line(const std::vector<std::string>& words) { return escape_line(shell_words(words)); }

/// The command gives counts in place of a time budget, so that a slower machine gets just as far.
std::string repeat_command(const StressArguments& arguments, const Problem& problem,
                           const Counterexample& found) {
  auto words = same_setting("stress", arguments, problem);
  const auto add = [&](const std::string& option, auto value) {
    words.insert(words.end(), {option, fmt::format("{}", value)});
  };
  if (arguments.subject != "auto") add("--as", arguments.subject);
  if (arguments.common.reveal) words.emplace_back("--reveal");
  if (arguments.largest_size) add("--max-size", *arguments.largest_size);
  add("--seed", arguments.seed);
  add("--tries", (found.draws + 99) / 100 * 100);
  if (!found.reduced.finished) add("--steps", found.reduced.steps);
  return shell_line(words);
}

class SubmissionStress {
 public:
  SubmissionStress(const StressArguments& arguments, const Problem& problem, const Program& submission)
      : arguments_(arguments), problem_(problem), submission_(submission) {}

  int run(Engine& engine) {
    ProblemTools tools(engine, problem_);
    const Build build = tools.build_submission(engine.first_job(), submission_);
    if (!build.executable) return report_compile_error(build);

    std::optional<Progress> progress(std::in_place);
    progress->update("building the problem's programs", 0, 0);
    const Trials trials(tools);
    const Stressed stressed =
        stress(trials, *build.executable, stress_options(arguments_, default_submission_budget, *progress));
    if (!stressed.found) {
      progress.reset();
      return report_nothing(stressed.coverage);
    }
    const Failure& failure = stressed.found->reduced.failure;
    progress->update("looking for the cause", 0, 0);
    findings_ = diagnose_run(tools, engine.first_job(), submission_, *build.executable->language,
                             failure.data, failure.run.result);
    progress.reset();

    can_edit_text_ = !trials.validators(failure.data).empty();
    if (!arguments_.out.empty()) {
      saved_ = write_stress_test(arguments_.out, problem_, failure.data);
      write_file(fs::path(saved_).replace_extension(".output"), failure.run.output.view());
    }
    print(wants_json()
              ? found_json(stressed.coverage, *stressed.found)
              : found_text(stressed.coverage, *stressed.found, !is_dialogue(tools.checking(failure.data))),
          arguments_.common.format);
    return exit_code::failure;
  }

  bool wants_json() const { return arguments_.common.format == "json"; }

  nlohmann::ordered_json json_head(bool found, Verdict verdict, std::string_view message) const {
    return {{"schema", results_schema},
            {"found", found},
            {"verdict", verdict_code(verdict)},
            {"problem", escape_controls(problem_.id)},
            {"message", escape_controls(message)}};
  }

 private:
  int report_compile_error(const Build& build) const {
    Result result = unjudged_result(problem_, Verdict::CE, build.failure);
    result.compiler_output = build.compiler_output;
    if (wants_json()) {
      auto json = json_head(false, Verdict::CE, build.failure);
      json["compiler_output"] = escape_controls(build.compiler_output);
      print(json.dump(2) + "\n", "json");
    } else {
      add_hints(problem_, submission_, result);
      print(summary_text(result, problem_, style_, Detail::Groups) +
            failure_text(result, problem_, style_, Detail::Groups) + explanation_text(result, style_));
    }
    return exit_code::failure;
  }

  int report_nothing(const Coverage& coverage) const {
    if (wants_json()) {
      auto json = json_head(false, Verdict::AC, "");
      add_coverage(json, coverage);
      print(json.dump(2) + "\n", "json");
      return exit_code::success;
    }
    const std::string_view advice =
        problem_.stress
            ? "That proves nothing of other inputs; a longer --budget or another --seed tries more."
            : "This problem has no stress generator, so no other input was tried.";
    print(fmt::format("{} on {}.\n{}", style_.green("No failure"), coverage_words(coverage),
                      wrap(advice, style_.width)));
    return exit_code::success;
  }

  std::string shrinking_words(const Counterexample& found) const {
    const Reduced& reduced = found.reduced;
    std::string words;
    if (reduced.steps > 0) {
      words = fmt::format(" Shrunk from {} to {}.", format_size(found.first_size),
                          format_size(reduced.failure.data.input.size()));
    }
    if (!can_edit_text_) {
      words += reduced.draw ? " The problem has no validator, so only the generator's size could be lowered."
                            : " The problem has no validator, so the input could not be shrunk.";
    }
    if (!reduced.finished) words += " Shrinking stopped early; a larger --steps goes further.";
    return words;
  }

  std::string found_text(const Coverage& coverage, const Counterexample& found, bool has_expected) const {
    const Failure& failure = found.reduced.failure;
    const TestResult& result = failure.run.result;
    const std::string headline =
        fmt::format("{} ({})", verdict_code(result.verdict), verdict_words(result.verdict));
    std::string text = style_.by_verdict(result.verdict, headline) + "\n";
    text += wrap(escape_controls(result.message), style_.width, "  ") + "\n";

    Evidence evidence = result.evidence ? *result.evidence : Evidence();
    evidence.input = whole_excerpt(failure.data.input.view());
    const EvidenceLayout layout{.most_lines = 16,
                                .has_expected = has_expected,
                                .is_interactive = problem_.checking && problem_.checking->interactor};
    text += evidence_text(evidence, style_, layout) + "\n";
    if (!findings_.empty()) text += findings_text(findings_, style_) + "\n";

    text += wrap(fmt::format("Tried {}.{}", coverage_words(coverage), shrinking_words(found)), style_.width);
    text += fmt::format("To repeat this run:\n  {}\n", repeat_command(arguments_, problem_, found));
    if (saved_.empty()) return text + "Add --out DIR to save the input.\n";
    auto words = same_setting("run", arguments_, problem_);
    words.insert(words.end(), {"--input", saved_.string()});
    return text + fmt::format("To try this input again:\n  {}\n", shell_line(words));
  }

  std::string found_json(const Coverage& coverage, const Counterexample& found) const {
    const Failure& failure = found.reduced.failure;
    auto json = json_head(true, failure.run.result.verdict, failure.run.result.message);
    add_bytes(json, "input", failure.data.input.view());
    add_bytes(json, "expected", failure.data.answer.view());
    add_bytes(json, "output", failure.run.output.prefix(failure.data.answer.size() + MiB).view());
    json["stderr"] = escape_controls(failure.run.run.errors);
    json["findings"] = nlohmann::ordered_json::array();
    for (const Finding& finding : findings_) {
      auto& entry =
          json["findings"].emplace_back(nlohmann::ordered_json{{"text", escape_controls(finding.text)}});
      if (!finding.file.empty()) entry["file"] = escape_controls(finding.file);
      if (finding.line > 0) entry["line"] = finding.line;
    }
    add_coverage(json, coverage);
    json["shrinking"] = {
        {"validator", can_edit_text_}, {"steps", found.reduced.steps}, {"finished", found.reduced.finished}};
    json["repeat"] = repeat_command(arguments_, problem_, found);
    if (!saved_.empty()) json["file"] = escape_controls(saved_.string());
    return json.dump(2) + "\n";
  }

  const StressArguments& arguments_;
  const Problem& problem_;
  const Program& submission_;
  const Style style_ = stdout_style();

  std::vector<Finding> findings_;
  bool can_edit_text_ = false;
  fs::path saved_;
};

}  // namespace

int stress_one_submission(const StressArguments& arguments, const Workspace& workspace) {
  const Program submission = read_submission(arguments.sources, workspace.course().languages);
  const Problem problem = workspace.problem_for(arguments.sources);
  require_stressable(problem);
  SubmissionStress command(arguments, problem, submission);
  try {
    return command.run(*workspace.start_engine({problem}, arguments.sources));
  } catch (const JudgeError& error) {
    if (command.wants_json()) {
      print(command.json_head(false, Verdict::JE, error.what()).dump(2) + "\n", "json");
    }
    throw;
  }
}

}  // namespace judge
