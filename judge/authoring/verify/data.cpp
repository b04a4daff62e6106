#include "authoring/verify/data.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

#include "authoring/verify/checks.hpp"
#include "base/text.hpp"
#include "config/kattis/package.hpp"
#include "grading/answers.hpp"
#include "grading/checking.hpp"
#include "grading/inputs.hpp"
#include "grading/run_method.hpp"
#include "grading/test_fingerprint.hpp"

namespace judge {
namespace {

bool earns_something(const Ruling& check) {
  return check.accepted || check.fraction > 0.0 || check.awarded > 0.0;
}

/// Picks at most `most` of the tests, evenly spread.
std::vector<TestData*> spread(const std::vector<TestData*>& tests, std::size_t most) {
  if (tests.size() <= most) return tests;
  std::vector<TestData*> chosen(most);
  for (std::size_t index = 0; index < most; ++index) chosen[index] = tests[index * tests.size() / most];
  return chosen;
}

}  // namespace

DataVerifier::DataVerifier(Engine& engine, const Problem& problem, OnProgress on_progress,
                           std::vector<Check>& checks)
    : problem_(problem), programs_(engine, problem), on_progress_(std::move(on_progress)), checks_(checks) {
  if (const auto& stress = problem.stress) {
    for (const std::int64_t size : {stress->smallest, stress->largest}) {
      TestCase& test = stress_tests_.emplace_back();
      test.name = fmt::format("stress (size {}, seed 1)", size);
      test.step.run.validators = problem.default_step.run.validators;
      test.step.run.generator = stress->command(size, 1);
    }
  }
  for (const auto& test : problem.tests) data_.push_back({&test, {}, {}});
  for (const auto& test : stress_tests_) data_.push_back({&test, {}, {}});
}

std::string DataVerifier::count_inputs(const std::vector<TestData*>& tests) const {
  const std::size_t own = tests.size() - std::min(tests.size(), stress_tests_.size());
  return plural(own, "test") +
         (own < tests.size() ? " and " + plural(tests.size() - own, "stress input") : "");
}

bool DataVerifier::examine(std::string name, const std::vector<TestData*>& tests, std::string passed,
                           const Examine& one) {
  if (tests.empty()) return true;
  std::vector<Complaint> complaints(tests.size());
  std::mutex mutex;
  std::size_t done = 0;
  Check check{std::move(name), CheckStatus::Passed, std::move(passed)};
  try {
    programs_.engine().for_each(tests.size(), [&](Job& job, std::size_t index) {
      try {
        complaints[index] = one(job, *tests[index]);
      } catch (const JudgeError& error) {
        throw JudgeError(fmt::format("test {}: {}", tests[index]->test->name, error.what()));
      }
      const std::lock_guard lock(mutex);
      if (on_progress_) on_progress_(problem_.id + ": " + check.name, ++done, tests.size());
    });
  } catch (const JudgeError& error) {
    checks_.push_back({check.name, CheckStatus::Error, error.what()});
    return false;
  }
  for (std::size_t index = 0; index < tests.size(); ++index) {
    if (!complaints[index]) continue;
    const TestCase& test = *tests[index]->test;
    const auto* file = file_of(test.step.run.input);
    if (check.details.empty() && file != nullptr) check.file = *file;
    check.details.push_back(fmt::format("{}: {}", test.name, *complaints[index]));
    check.status = CheckStatus::Failed;
    check.message = fmt::format("fails on {} of {}", check.details.size(), plural(tests.size(), "test"));
  }
  if (!check.message.empty()) checks_.push_back(check);
  return check.details.empty();
}

std::vector<TestData*> DataVerifier::tests_where(const std::function<bool(const TestCase&)>& is_wanted) {
  std::vector<TestData*> tests;
  for (auto& data : data_) {
    if (is_wanted(*data.test)) tests.push_back(&data);
  }
  return tests;
}

bool DataVerifier::check_tests() {
  const auto load = [this](Job& job, TestData& data) {
    data = stored_data(*data.test);
    if (data.test->step.run.generator) data.input = make_input(programs_, job, *data.test);
    return Complaint();
  };
  if (!examine("generators", tests_where([](const TestCase&) { return true; }), "", load)) return false;
  generated_at_ = std::chrono::system_clock::now();
  const bool are_valid = check_inputs();
  check_repeats();
  return are_valid && check_answers();
}

bool DataVerifier::check_inputs() {
  const auto tests = tests_where([](const TestCase& test) { return !test.step.run.validators.empty(); });
  const auto has_input = [](const TestCase& test) { return test.step.run.has_input; };
  if (tests.empty() && !problem_.kit && !tests_where(has_input).empty()) {
    checks_.push_back({"inputs", CheckStatus::Warning, "there is no validator to check them"});
  }
  return examine("inputs", tests, fmt::format("the validator passes {}", count_inputs(tests)),
                 [this](Job& job, TestData& data) {
                   return why_invalid(programs_, job, data.test->step.run.validators, data.input, Reuse::Yes);
                 });
}

bool DataVerifier::check_answers() {
  // A Kattis package's answers are checked by running its accepted submissions instead.
  if (!problem_.reference || problem_.package) return true;
  const auto solve = [this](Job& job, TestData& data) {
    fill_answers(programs_, job, data);
    return Complaint();
  };
  if (!examine("answers", tests_where([](const TestCase& test) { return !states_all_answers(test.step); }),
               "", solve)) {
    return false;
  }
  const auto given = tests_where([](const TestCase& test) {
    return test.step.runs && states_an_answer(test.step) && !is_interactive(*test.step.rules);
  });
  return examine("answers", given,
                 fmt::format("the reference agrees with {}", plural(given.size(), "given answer")),
                 [this](Job& job, TestData& data) -> Complaint {
                   const auto ruling = reference_disagreement({programs_, job, data});
                   if (!ruling) return std::nullopt;
                   return "the reference disagrees with the given answer: " +
                          full_message(ruling->message.text, "", ruling->staff_note);
                 });
}

void DataVerifier::check_repeats() {
  Check check{"repeats", CheckStatus::Passed, "no test is repeated"};
  std::map<std::string, const TestCase*> seen;
  for (std::size_t index = 0; index < problem_.tests.size(); ++index) {
    const TestCase& test = problem_.tests[index];
    if (!test.step.runs) continue;
    std::string key = run_fingerprint(problem_, data_[index]);
    if (test.step.rules->interactor || method_of(test.step).serves_many_tests()) {
      key += data_[index].answer().digest();
    }
    // Packages share tests between groups on purpose.
    if (problem_.package) key += std::to_string(test.group);
    const auto [earlier, is_new] = seen.emplace(key, &test);
    if (!is_new) {
      check.details.push_back(fmt::format("{} has the same input as {}", test.name, earlier->second->name));
    }
  }
  if (!check.details.empty()) {
    check.status = problem_.package ? CheckStatus::Warning : CheckStatus::Failed;
    check.message = plural(check.details.size(), "repeated test");
  }
  checks_.push_back(std::move(check));
}

void DataVerifier::check_judging() {
  check_given_files(problem_, std::span(data_).first(problem_.tests.size()), checks_);
  check_junk_is_rejected();
  if (!problem_.package) return;
  for (const char* folder : {"invalid_input", "invalid_output", "valid_output"}) {
    check_validator_tests(folder);
  }
}

void DataVerifier::check_junk_is_rejected() {
  constexpr std::size_t enough_tests = 25;
  const auto tests = spread(tests_where([](const TestCase& test) {
                              return test.step.rules->checker || test.step.rules->interactor;
                            }),
                            enough_tests);
  const bool has_interactor = problem_.default_step.rules->interactor.has_value();
  examine(has_interactor ? "interactor" : "checker", tests,
          fmt::format("rejects empty and garbage output on {}", plural(tests.size(), "test")),
          [this](Job& job, TestData& data) { return why_junk_passes(job, data); });
}

DataVerifier::Complaint DataVerifier::why_junk_passes(Job& job, const TestData& data) {
  using namespace std::string_literals;
  const auto& interactor = data.test->step.rules->interactor;
  const Checker& checker = interactor ? *interactor : *data.test->step.rules->checker;
  const char* role = interactor ? "interactor" : "checker";
  RunRequest plain = programs_.request_for(job, checker.command, role);
  for (const auto& [kind, junk] : {std::pair{"empty output", ""s},
                                   {"garbage words", "xq?z &garbage; -#- zzz\n(((\n"s},
                                   {"garbage bytes", "\x01\xff\0\x1b[\x7f\xc3(\n"s}}) {
    if (junk.empty() && !interactor && trim(data.answer().view()).empty()) continue;
    RunRequest request = plain;
    hand_to_checker(request, checker, data.input, data.answer(),
                    interactor ? std::nullopt : std::optional<Blob>(junk), {});
    if (interactor) request.input = junk;
    try {
      const Ruling verdict =
          ruling_of({programs_, job, data}, checker, role, request, job.tools.run(request));
      // A later pass, or the checker behind an interactor, may still reject this output.
      const bool is_final = !verdict.next_input && !(interactor && data.test->step.rules->checker);
      if (is_final && earns_something(verdict)) return fmt::format("the {} accepts {}", role, kind);
    } catch (const ToolFailure& failure) {
      return fmt::format("given {}, {}", kind, failure.what());
    }
  }
  return std::nullopt;
}

void DataVerifier::check_validator_tests(const std::string& folder) {
  // These tests bring their own validators. ProblemPrograms knows a program by its address, so they get a
  // ProblemPrograms that does not outlive them.
  const auto cases = read_validator_tests(problem_, programs_.engine().course(), folder);
  ProblemPrograms programs(programs_.engine(), problem_);
  std::vector<TestData> data(cases.size());
  std::vector<TestData*> tests(cases.size());
  for (std::size_t index = 0; index < cases.size(); ++index) {
    data[index].test = &cases[index];
    tests[index] = &data[index];
  }
  const auto one = [&](Job& job, TestData& test) -> Complaint {
    const fs::path& input = *file_of(test.test->step.run.input);
    if (folder == "invalid_input") {
      return why_invalid(programs, job, test.test->step.run.validators, load_file(input))
                 ? Complaint()
                 : "no validator rejects it";
    }
    test = stored_data(*test.test);
    const Ruling verdict = check_output({programs, job, test}, test.answer(),
                                        load_file(fs::path(input).replace_extension(".out")));
    if (verdict.accepted == (folder == "valid_output")) return std::nullopt;
    return verdict.accepted
               ? "the output is accepted"
               : "the output is rejected: " + full_message(verdict.message.text, "", verdict.staff_note);
  };
  examine("data/" + folder, tests, plural(tests.size(), "test") + " judged as intended", one);
}

void DataVerifier::check_answers_repeat() {
  const auto tests = tests_where([](const TestCase& test) { return !states_all_answers(test.step); });
  if (!problem_.reference || problem_.package || tests.empty()) return;
  examine("answers", tests, "", [this](Job& job, TestData& data) -> Complaint {
    try {
      require_steady_answers({programs_, job, data});
    } catch (const ToolFailure& failure) {
      return failure.message;
    }
    return std::nullopt;
  });
}

void DataVerifier::check_generators_repeat() {
  const auto tests = tests_where([](const TestCase& test) { return test.step.run.generator.has_value(); });
  if (!generated_at_ || tests.empty()) return;
  wait_for_next_second(*generated_at_);
  examine("generators", tests, fmt::format("{} came out the same twice", count_inputs(tests)),
          [this](Job& job, TestData& data) -> Complaint {
            const Command& generator = *data.test->step.run.generator;
            if (generate_input(programs_, job, generator, Reuse::No) == data.input) return std::nullopt;
            return fmt::format(
                "{} is not deterministic: it printed something else the second time; seed it with {{seed}}",
                generator.program->label);
          });
}

}  // namespace judge
