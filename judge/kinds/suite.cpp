#include <fmt/format.h>
#include <fnmatch.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/answers.hpp"
#include "grading/test_data.hpp"
#include "kinds/case_listing.hpp"
#include "kinds/command_wording.hpp"
#include "kinds/driving.hpp"
#include "kinds/shell_command.hpp"
#include "source/file_names.hpp"

namespace judge {
namespace {

/// A finished run holds its listing among its files, under a name that no collected file can have.
constexpr const char* listing_file = "/cases";

std::string_view last_part(std::string_view text) {
  constexpr std::size_t longest = 550;
  return end_of_text(trim(text), longest);
}

/// A test runner. All its cases share this aspect and one run, and a test's answer is the id of its case.
class Suite : public ShellCommand {
 public:
  explicit Suite(const TestEntry& entry) : ShellCommand(entry, "suite") {
    if (const auto report = entry.keys.find("report")) report_ = path_in_working_folder(*report);
  }

  std::string identity() const override { return shell_words({ShellCommand::identity(), report_}); }

  bool judges_exit_code() const override { return true; }
  bool serves_many_tests() const override { return true; }

  void adjust(const Problem& problem, RunRequest& request) const override {
    ShellCommand::adjust(problem, request);
    if (report_.empty()) return;
    request.collect.push_back(report_);
    std::erase_if(request.files, [&](const SandboxFile& file) { return is_report(file); });
  }

  RunResult perform(Runner& runner, const RunRequest& request) const override {
    RunResult run = with_listing(ShellCommand::perform(runner, request));
    const std::string_view fault = fault_in_listing(run.file(listing_file)->view());
    if (fault.empty() || run.exceeded != Exceeded::Nothing) return run;
    std::string said = as_message(last_part(run.output.view()));
    if (!trim(run.errors).empty()) said += (said.empty() ? "" : "; ") + as_message(last_part(run.errors));
    throw ToolFailure("the suite has no usable report on the reference",
                      fmt::format("on the reference, the runner {}; it exited with {} and printed{}", fault,
                                  run.exit_code, said.empty() ? " nothing" : ": " + said));
  }

  Pass run(const StepContext& context, const RunRequest& request, const Limits& limits) const override {
    Pass pass{context.shared_run != nullptr ? *context.shared_run
                                            : with_listing(run_shell(context.job.submission, request))};
    const Blob listing = *pass.run.file(listing_file);
    const auto found = find_in_listing(listing.view(), context.data.answer().str());
    if (found && found->outcome == ReportedCase::Outcome::Passed) return pass;
    pass.ruling = rule(context, context.data.answer(), listing).value();
    pass.ruling.shown = ShownTexts{"output", {}, pass.run.output, !found};
    pass.doubts = doubts_of(context, request, pass.run);
    if (!found) {
      pass.failure = failure_before_case(pass, listing, limits, *context.language);
    } else if (found->outcome == ReportedCase::Outcome::Raised) {
      pass.failure = {Verdict::RE, Cause::None, pass.ruling.message};
    }
    return pass;
  }

  std::optional<Blob> observe(const Problem&, const RunResult& run) const override {
    return *run.file(listing_file);
  }

  std::optional<Ruling> rule(const StepContext&, const Blob& id,
                             const std::optional<Blob>& listing) const override {
    using enum ReportedCase::Outcome;
    const auto found = find_in_listing(listing.value().view(), id.str());
    if (!found) {
      const std::string_view fault = fault_in_listing(listing.value().view());
      return Ruling{.message = fault.empty() ? Message(cause::unreported_case)
                                             : Message(cause::unusable_report, {{"fault", fault}})};
    }
    const auto [outcome, details] = *found;
    if (outcome == Passed) return Ruling{.accepted = true};
    if (outcome == Skipped) return Ruling{.message = cause::skipped_case};
    if (details.empty()) return Ruling{.message = cause::silently_failed_suite_case};
    return Ruling{.message = outcome == Raised ? Message(cause::suite_case_raised, {{"error", details}})
                                               : Message(cause::failed_suite_case, {{"report", details}})};
  }

  std::vector<Asked> asked(const Blob& id) const override {
    return {{"command", line()}, {"case", id.str()}};
  }

  void pack(const Blob& id, KitEntry& entry) const override {
    ShellCommand::pack(id, entry);
    if (!report_.empty()) entry.keys["report"] = report_;
    entry.keys["case"] = id.str();
  }

 private:
  bool is_report(const SandboxFile& file) const {
    return ::fnmatch(report_.c_str(), file.name.c_str(), FNM_PERIOD) == 0;
  }

  SuiteReport report_of(const RunResult& run) const {
    std::vector<SandboxFile> parts;
    std::ranges::copy_if(run.files, std::back_inserter(parts), [&](auto& file) { return is_report(file); });
    if (report_.empty()) parts = {{"its standard output", run.output}};
    if (parts.empty()) return {.fault = "wrote no report " + report_};
    SuiteReport whole;
    Bytes size = 0;
    for (const SandboxFile& part : parts) {
      if (size += part.content.size(); size > largest_suite_report) {
        return {.fault = "wrote a report of more than " + format_size(largest_suite_report)};
      }
      SuiteReport report = read_suite_report(part.content.view());
      if (!report.fault.empty()) {
        whole.fault = fmt::format("wrote malformed XML to {} ({})", part.name, report.fault);
      }
      std::ranges::move(report.cases, std::back_inserter(whole.cases));
      if (whole.cases.size() > most_suite_cases) {
        return {.fault = fmt::format("reported more than {} cases", most_suite_cases)};
      }
    }
    if (whole.cases.empty() && whole.fault.empty()) {
      whole.fault = "reported no case in TAP or JUnit XML to " + parts.front().name;
    }
    return whole;
  }

  RunResult with_listing(RunResult run) const {
    std::string listing = case_listing(report_of(run));
    run.files.push_back({listing_file, std::move(listing)});
    return run;
  }

  /// Nothing if the runner ended well, and only left the case out.
  static std::optional<RunFailure> failure_before_case(const Pass& pass, const Blob& listing,
                                                       const Limits& limits, const Language& language) {
    auto failure = failure_of_run(pass.run, limits, language);
    if (!failure) return failure;
    if (failure->cause != Cause::ExitCode) {
      failure->message = failure->message.within(cause::before_case);
      return failure;
    }
    // A runner exits with a code of its own whenever a case fails, so the code explains nothing.
    std::string error(first_error_in_listing(listing.view()));
    if (error.empty()) error = last_words(pass.run);
    const Message& message = pass.ruling.message;
    return {{Verdict::RE, Cause::None,
             error.empty() ? message : message.within(cause::with_last_words, {{"error", error}})}};
  }

  std::string report_;  ///< A name or a pattern. Empty for standard output.
};

void read_suite(const TestEntry& entry, Step& step) {
  if (!entry.keys.find("suite")) entry.keys.fail("'report' goes only with 'suite'");
  const auto one = entry.keys.find("case");
  if (one && entry.keys.find("cases")) one->fail("'case' runs one case alone; remove it or 'cases'");
  const auto suite = std::make_shared<Suite>(entry);
  use_command(entry, step, suite);
  // What a runner prints has times in it, so it is compared only if the item states it.
  if (!step.expect.front().answer) step.expect.erase(step.expect.begin());
  step.expect.insert(step.expect.begin(), {suite, Blob(one ? one->text() : "")});
}

/// After the file of tests that the line names, or else after its runner.
std::string suite_group_name(const Problem& problem, const Step& step) {
  const auto& suite = dynamic_cast<const Suite&>(*step.method);
  const auto file =
      std::ranges::find_if(step.run.files, [&](auto& one) { return has_text(suite.line(), one.name); });
  const auto programs = suite.programs();
  std::string stem(file != step.run.files.end() ? stem_of(file->name)
                   : programs.empty()           ? ""
                                                : base_name(programs.back()));
  if (stem.empty() || stem.starts_with('.')) stem = "suite";
  std::string name = stem;
  for (int number = 2; find_named(problem.score_tree, name) != nullptr; ++number) {
    name = fmt::format("{}-{}", stem, number);
  }
  return name;
}

std::optional<FoundTests> find_suite_cases(const TestEntry& entry, const TestCase& model) {
  if (entry.keys.find("case")) return std::nullopt;
  const Yaml value = entry.keys.at("suite");
  if (!entry.problem.reference || !entry.engine_for) {
    value.fail("the cases of a suite are found by running it on the reference; name a 'reference'");
  }
  const std::string group = suite_group_name(entry.problem, model.step);
  Blob listing;
  try {
    Engine& engine = entry.engine_for(entry.problem);
    ProblemPrograms programs(engine, entry.problem);
    TestCase test = model;
    if (test.hidden && !entry.problem.staff_provided.empty()) {
      test.step.build = std::make_shared<Recipe>(
          Recipe{.files = entry.problem.staff_provided, .is_secret = true, .whole_tree = true});
    }
    listing = reference_answers({programs, engine.first_job(), stored_data(test)}, Reuse::Yes).front();
  } catch (const JudgeError&) {
    // The same fault makes this test a JE when it is prepared, and the course's other problems are still
    // judged.
    FoundTests found{group, {{model}}};
    found.tests.front().test.name = "cases";
    found.tests.front().test.sample = false;
    return found;
  }
  FoundTests found = tests_of_cases(cases_in_listing(listing.view()), entry.keys, model);
  found.group = group;
  for (FoundTest& one : found.tests) {
    one.test.step.expect.front().answer = Blob(one.id);
    if (one.test.hidden == found.tests.front().test.hidden) continue;
    entry.keys.at("cases").fail(
        "a hidden case needs a suite of its own, since a visible case shows all that the runner prints; move "
        "it to another file, and list that as {suite: ..., hidden: true}");
  }
  return found;
}

}  // namespace

TestKind suite_kind() {
  return {.keys = {"suite", "report", "cases", "case", "packages"},
          .read = read_suite,
          .goes_with = {{"in", "files", "verbatim", "answers", "arguments", "out", "err", "exit",
                         "output_files", "extra_files", "compare"}},
          .find_tests = find_suite_cases};
}

}  // namespace judge
