#include <fmt/format.h>
#include <unistd.h>

#include <memory>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/intake_options.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/diagnosis_options.hpp"
#include "cli/workspace.hpp"
#include "diagnosis/debug_folder.hpp"
#include "diagnosis/diagnose.hpp"
#include "grading/doubts.hpp"
#include "grading/grade.hpp"
#include "grading/scoring.hpp"
#include "grading/shared_runs.hpp"
#include "grading/test_choice.hpp"
#include "grading/wording.hpp"
#include "intake/container.hpp"
#include "intake/lms.hpp"
#include "intake/source_files.hpp"
#include "intake/submission.hpp"
#include "report/ci/report.hpp"
#include "report/json/results.hpp"
#include "report/text/result.hpp"
#include "source/file_names.hpp"

namespace judge {
namespace {

struct RunOptions {
  CommonOptions common;
  std::vector<fs::path> sources;
  std::string test;
  fs::path input;
  fs::path expect;
  fs::path debug;
  bool watch = false;
  bool no_diagnosis = false;
  bool verbose = false;
  DiagnoseOptions diagnosis{.jobs = DiagnosisJobs::All};
};

int exit_code_of_run(const Result& result) {
  if (result.verdict == Verdict::JE) return exit_code::judge_error;
  return is_failure(result.verdict) ? exit_code::failure : exit_code::success;
}

class RunCommand {
 public:
  explicit RunCommand(RunOptions options)
      : options_(std::move(options)),
        workspace_(options_.common),
        problem_(workspace_.problem_for(options_.sources, options_.test)) {
    submission_ = read();
    engine_ = workspace_.start_engine({problem_}, options_.sources);
  }

  int once() { return exit_code_of_run(judge_and_report("")); }

  [[noreturn]] void watch() {
    const bool is_terminal = shows_text() && ::isatty(STDOUT_FILENO) != 0;
    for (std::string last_failure;;) {
      if (is_terminal) print("\x1b[H\x1b[2J");
      std::string state;
      std::string verdict;
      try {
        state = saved_state();
        submission_ = read();
        const Result result = judge_and_report(last_failure);
        verdict = verdict_text(result, style_);
        if (const TestResult* failed = first_failure(result);
            failed != nullptr && result.verdict != Verdict::CE) {
          last_failure = failed->name;
        } else if (result.verdict == Verdict::AC) {
          last_failure.clear();
        }
      } catch (const InputError& error) {
        warn(error.what());
      }
      // The verdict is repeated, since a long explanation pushes it off a small screen.
      if (shows_text()) {
        print('\n' + verdict + style_.dim("Waiting for the next save; Ctrl-C stops.") +
              (is_terminal ? "\n" : "\n\n"));
      }
      wait_for_change(
          state, [&] { return saved_state(); }, warn);
    }
  }

 private:
  bool shows_text() const { return options_.common.format == "text"; }
  bool has_own_input() const { return !options_.input.empty(); }
  Detail detail() const { return options_.verbose ? Detail::Everything : Detail::Groups; }
  DiagnoseHidden hidden() const { return options_.common.reveal ? DiagnoseHidden::Yes : DiagnoseHidden::No; }

  Program read() const {
    return read_submission(options_.sources,
                           intake_options(workspace_.course(), workspace_.problems_folder(), {problem_}));
  }

  std::string saved_state() const { return saved_state_of(read(), {options_.input, options_.expect}); }

  Problem problem_to_judge() {
    if (!has_own_input()) return problem_;
    const bool is_stdin = options_.input == "-";
    return with_own_input(*engine_, problem_, is_stdin ? "standard input" : options_.input.string(),
                          read_file(is_stdin ? "/dev/stdin" : options_.input), options_.expect);
  }

  bool is_only_a_document(const Problem& problem) const {
    const auto is_code = [&](const SourceFile& file) {
      return is_code_file(workspace_.course().languages, file.name);
    };
    return is_marked_by_people_alone(problem) && std::ranges::none_of(submission_.files, is_code);
  }

  Result result_on(const Problem& problem, const std::string& first_test) {
    GradeOptions options{
        .fresh = true, .first_test = first_test, .expects_edits = true, .on_progress = start_progress()};
    options.on_test = [&](std::size_t, const TestResult& test) {
      if (shows_text() && test.name == first_test && problem.tests.size() > 1) {
        print(retried_test_text(test, style_));
      }
    };
    if (is_only_a_document(problem)) return unjudged_result(problem, Verdict::SKIP, cause::only_marked);
    Result result = grade(*engine_, {{&problem, &submission_}}, options).results.front();
    if (problem.tests.empty() && result.verdict == Verdict::AC) {
      result.verdict = Verdict::SKIP;
      result.message = "it compiles, but this kit holds no test to run it on";
    }
    if (!options_.test.empty()) drop_scores(result);
    if (has_own_input()) finish_own_input(*engine_, problem, submission_, result);
    return result;
  }

  Result as_shown(Result result) const {
    if (!options_.common.reveal) conceal_hidden(result);
    return result;
  }

  std::string heading(const Problem& problem) const {
    std::string text = fmt::format("{} {} {}\n", style_.bold(escape_line(submission_.label)),
                                   style_.dim("on"), style_.bold(escape_line(problem.id)));
    if (problem.kit && !has_own_input()) text += left_out_text(*problem.kit, style_);
    for (const auto& note : submission_.notes) text += wrap(escape_line(note.message.text), style_.width);
    return text + '\n';
  }

  Diagnosed look_for_causes(const Problem& problem, Result& result) {
    DiagnoseOptions options = options_.diagnosis;
    options.hidden = hidden();
    options.probes = !options_.no_diagnosis && is_failure(result.verdict);
    if (!options.probes && !options.sanitizes) return {};
    const OnProgress progress = start_progress();
    progress(options.probes ? "looking for the cause" : "looking for undefined behaviour", 0, 0);
    ProblemPrograms programs(*engine_, problem);
    return diagnose(programs, engine_->first_job(), submission_, result, options);
  }

  /// The first that holds a score, among the submission's notes and then these doubts; or none.
  Message holding_doubt(const std::vector<Message>& doubts) const {
    std::vector<Message> all = list_of(submission_.notes, &Note::message);
    all.insert(all.end(), doubts.begin(), doubts.end());
    const auto found = std::ranges::find_if(all, &Message::holds_score);
    return found == all.end() ? Message() : *found;
  }

  /// The doubt itself has been shown already, as a note or a finding.
  std::string remedy_text(const Message& doubt) const {
    return doubt ? '\n' + wrap(escape_line("For staff: " + doubt.remedy), style_.width) : "";
  }

  /// Returns what to tell the student.
  std::string write_for_debugger(const Problem& problem, const Result& result) {
    const TestResult* failed = options_.common.reveal ? first_failure(result) : first_visible_failure(result);
    if (failed == nullptr || result.verdict == Verdict::CE || result.verdict == Verdict::JE) {
      return "--debug wrote nothing, since no visible test ran and failed";
    }
    ProblemPrograms programs(*engine_, problem);
    return write_debug_folder(options_.debug, programs, engine_->first_job(), submission_, *failed);
  }

  /// Text shows the verdict before the slow part of diagnosis starts.
  Result judge_and_report(const std::string& first_test) {
    const Problem problem = problem_to_judge();
    if (shows_text()) print(heading(problem));
    Result result = result_on(problem, first_test);
    if (!options_.no_diagnosis) add_hints(problem, submission_, result, hidden());
    const auto doubts = doubts_about(problem, submission_, result, workspace_.course().languages);
    const Message holding = lost_points(result) ? holding_doubt(doubts) : Message();
    if (holding) hold_score(result);
    if (shows_text()) {
      const Result shown = as_shown(result);
      print(has_own_input()
                ? own_input_text(shown, problem, style_, detail())
                : summary_text(shown, style_, options_.test.empty() ? detail() : Detail::Everything) +
                      failure_text(shown, problem, style_, detail()));
      if (options_.verbose) print(warnings_text(shown, style_));
    }
    const Diagnosed diagnosed = look_for_causes(problem, result);
    const TestResult* failed = first_visible_failure(result);
    for (const Message& doubt : doubts) {
      const bool is_told =
          contains(result.causes, doubt) || (failed != nullptr && contains(failed->causes, doubt));
      if (!is_told) result.findings.push_back({doubt});
    }
    if (const Message note = note_on_shared_state(result)) result.findings.push_back({note});
    const auto is_one_file = [](const fs::path& path) {
      return !fs::is_directory(path) && !archive_stem(path.filename().string());
    };
    if (std::ranges::any_of(doubts, misses_a_file) && std::ranges::all_of(options_.sources, is_one_file)) {
      result.findings.push_back({doubt::only_named_files});
    }
    for (const auto& note : submission_.notes) {
      if (!shows_text()) result.findings.push_back({note.message});
    }
    const std::string debugged = options_.debug.empty() ? "" : write_for_debugger(problem, result);
    result = as_shown(result);
    const std::string& format = options_.common.format;
    print(shows_text()           ? explanation_text(result, style_) + remedy_text(holding)
          : format == "json"     ? result_json(result)
          : is_ci_format(format) ? publish_ci_report(ci_report_of(result, submission_), format)
                                 : lms_named(format).run_report(result),
          format);
    for (const auto line : split_lines(debugged)) inform(std::string(line));
    if (has_own_input() && result.verdict == Verdict::JE && problem.default_step.rules->interactor) {
      inform("your input goes to the problem's interactor, so write it as a test's is");
    }
    if (options_.verbose) std::ranges::for_each(diagnosed.troubles, warn);
    if (!diagnosed.unsanitized.empty()) warn(diagnosed.unsanitized);
    return result;
  }

  RunOptions options_;
  Workspace workspace_;
  Program submission_;
  Problem problem_;
  std::unique_ptr<Engine> engine_;
  Style style_ = stdout_style();
};

}  // namespace

Action define_run(CLI::App& command) {
  const auto options = std::make_shared<RunOptions>();
  add_value(command, "sources", "SOURCE", options->sources, "The submission's files, or its folder")
      ->required();
  add_common_options(command, options->common, submission_formats());
  auto* test =
      add_value(command, "--test", "NAME", options->test, "Run only this test or group, without a score");
  auto* input = add_value(command, "--input", "FILE", options->input,
                          "Run on your own input, beside the reference; - for standard input")
                    ->excludes(test);
  add_value(command, "--expect", "FILE", options->expect, "The output that your own input must give")
      ->needs(input);
  add_value(command, "--debug", "DIR", options->debug,
            "Write the first failing test here, with a build for a debugger");
  command.add_flag("--watch", options->watch, "Judge again on every save, the last failing test first");
  command.add_flag("--no-diagnosis", options->no_diagnosis, "Give the verdict without looking for its cause");
  add_diagnosis_options(command, options->diagnosis);
  command.get_option("--sanitize")->excludes("--no-diagnosis");
  command.add_flag("-v,--verbose", options->verbose,
                   "List every test, and show more of the data and all compiler output");
  return [options] {
    if (options->watch && options->input == "-") {
      throw InputError("--watch cannot read standard input again; give --input a file");
    }
    if (!options->debug.empty()) check_room_for_debugging(options->debug);
    RunCommand run(*options);
    if (options->watch) run.watch();
    return run.once();
  };
}

}  // namespace judge
