#include "grading/test_data.hpp"

#include <mutex>

#include "base/unicode.hpp"

namespace judge {
namespace {

TestData make_test_data(ProblemTools& tools, Job& job, const TestCase& test) {
  const Problem& problem = tools.problem();
  TestData data{&test,
                test.generator ? tools.generate(job, *test.generator, Reuse::Yes) : load_stored(test.input)};
  if (!problem.trusts_stored_tests) {
    if (const auto complaint = tools.why_invalid(job, test.validators, data.input, Reuse::Yes)) {
      throw ToolFailure("the validator rejects the input", *complaint);
    }
  }
  if (!test.answer) {
    data.answer = tools.solve(job, data, Reuse::Yes);
    return data;
  }
  data.answer = load_stored(*test.answer);
  if (problem.trusts_stored_tests) return data;
  if (const auto difference = tools.why_reference_disagrees(job, data)) {
    const std::string summary =
        "the reference " + escape_line(problem.reference->label) + " disagrees with the given answer";
    throw ToolFailure(summary, summary + ": " + *difference);
  }
  return data;
}

}  // namespace

Blob load_stored(const StoredData& data) {
  const auto* file = std::get_if<fs::path>(&data);
  return file != nullptr ? clean_test_data(load_file(*file)) : std::get<Blob>(data);
}

TestData prepare_test(ProblemTools& tools, Job& job, const TestCase& test) {
  try {
    return make_test_data(tools, job, test);
  } catch (const std::runtime_error& error) {
    throw JudgeError(describe_fault(error, test));
  }
}

std::vector<TestData> prepare_tests(ProblemTools& tools, const OnProgress& on_progress) {
  const auto& tests = tools.problem().tests;
  std::vector<TestData> data(tests.size());
  std::mutex mutex;
  std::size_t done = 0;
  tools.engine().for_each(tests.size(), [&](Job& job, std::size_t index) {
    data[index] = prepare_test(tools, job, tests[index]);
    const std::lock_guard lock(mutex);
    if (on_progress) on_progress("preparing tests", ++done, tests.size());
  });
  return data;
}

}  // namespace judge
