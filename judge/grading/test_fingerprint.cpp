#include "grading/test_fingerprint.hpp"

#include "base/unicode.hpp"
#include "grading/test_data.hpp"

namespace judge {

std::string input_fingerprint(const Problem& problem, const TestData& data) {
  const auto& [build, run, permissions, rules, expect, runs, manual, made_of, method] = data.step(problem);
  // The first four parts only make and check `data.input`, whose bytes stand for them in the fingerprint.
  const auto& [input, has_input, generator, validators, files, arguments] = run;
  Fingerprint fingerprint;
  fingerprint(data.input, files, arguments, build, permissions, runs, manual);
  if (const Libraries* libraries = problem.libraries()) fingerprint(libraries->digest);
  return fingerprint(problem.input_file, problem.output_file, problem.limits.output, problem.limits.processes)
      .digest();
}

std::string run_fingerprint(const Problem& problem, const TestData& data) {
  Fingerprint fingerprint;
  fingerprint(input_fingerprint(problem, data));
  for (const auto& expectation : data.step(problem).expect) fingerprint(expectation.aspect->identity());
  return fingerprint.digest();
}

std::string test_fingerprint(const Problem& problem, const TestData& data,
                             const Fingerprint::Identify& identify) {
  const Step& step = data.step(problem);
  Fingerprint fingerprint(identify);
  fingerprint(input_fingerprint(problem, data), problem.limits, step.rules, data.answers);
  if (problem.package) fingerprint("the output limit is on a sum");
  for (const auto& expectation : step.expect) fingerprint(expectation.aspect->identity());
  // Points from a testlib checker are an AC only if they are all of the test's.
  for (const auto* tool : {&step.rules->checker, &step.rules->interactor}) {
    if (data.test != nullptr && *tool && (*tool)->protocol == Protocol::Testlib) {
      fingerprint(data.test->points);
    }
  }
  return fingerprint.digest();
}

std::string result_key(ProblemPrograms& programs, const TestData& data) {
  return test_fingerprint(programs.problem(), data,
                          [&](const Program& program) { return programs.build_key(program); });
}

std::string problem_digest(const Problem& problem, const Course& course) {
  Fingerprint fingerprint;
  fingerprint(problem.id, problem.reference, problem.provided, problem.score_tree, course.time_factor);
  if (!stated_encoding().empty()) fingerprint(stated_encoding());
  fingerprint(problem.required_files, problem.project);
  if (problem.languages) fingerprint(problem.languages->settings);
  for (const auto& language : course.languages) {
    const auto [of_builds, of_runs] = fingerprint_of(language);
    fingerprint(of_builds, of_runs);
  }
  for (const auto& test : problem.tests) {
    const auto& [name, group, points, sample, hidden, step, gate, description, hint] = test;
    fingerprint(name, group, points, sample, hidden, step.run.generator, step.run.validators);
    fingerprint(gate, description, hint);
    for (const auto& expectation : step.expect) fingerprint(expectation.answer.has_value());
    try {
      fingerprint(test_fingerprint(problem, stored_data(test)));
    } catch (const std::runtime_error&) {
      fingerprint("unreadable");  // Grading makes that a JE of this problem alone.
    }
  }
  return fingerprint.digest();
}

}  // namespace judge
