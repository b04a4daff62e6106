#include "grading/test_data.hpp"

#include <fmt/format.h>

#include <mutex>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/answers.hpp"
#include "grading/inputs.hpp"

namespace judge {
namespace {

/// Ends the message of a reference that failed, since it may have needed one of these files.
std::string what_is_withheld(const Problem& problem, const TestCase& test) {
  const auto& withheld = test.step.made_of.withheld;
  if (!withheld.empty()) {
    return fmt::format(
        "; the run is not given {} of its 'extra_files' that hold answers or hidden tests, so list one by "
        "itself if it is needed",
        plural(withheld.size(), "file"));
  }
  const Recipe* recipe = test.step.build.get();
  const bool is_case = recipe != nullptr && recipe->driver && recipe->driver->test_file() != nullptr;
  return is_case && !test.hidden && !problem.staff_provided.empty()
             ? "; a visible case is not given the 'staff' files, so hide the cases that need them"
             : "";
}

TestData make_test_data(ProblemPrograms& programs, Job& job, const TestCase& test) {
  const bool verifies = !programs.problem().trusts_stored_tests;
  TestData data{&test, make_input(programs, job, test)};
  if (const auto complaint =
          verifies ? why_invalid(programs, job, test.step.run.validators, data.input, Reuse::Yes)
                   : std::nullopt) {
    throw ToolFailure("the validator rejects the input", *complaint);
  }
  fill_answers(programs, job, data);
  if (const auto ruling = verifies ? reference_disagreement({programs, job, data}) : std::nullopt) {
    const std::string summary =
        name_program("reference", *programs.problem().reference) + " disagrees with the given answer";
    throw ToolFailure(summary, summary + ": " + ruling->message.text, ruling->staff_note);
  }
  return data;
}

}  // namespace

Blob load_stored(const StoredData& data) {
  if (const auto* exact = std::get_if<ExactFile>(&data)) return load_file(exact->path);
  const auto* file = std::get_if<fs::path>(&data);
  return file != nullptr ? clean_test_data(load_file(*file)) : std::get<Blob>(data);
}

void require_known_encoding(const TestCase& test) {
  const auto check = [](const StoredData& data) {
    const auto* file = std::get_if<fs::path>(&data);
    if (file == nullptr) return;
    const Blob content = load_file(*file);
    if (!has_unknown_encoding(content.view())) return;
    staff_text(content.view(), escape_line(display_path(*file)),
               "; if it is not text, give its test 'verbatim: true'");
  };
  check(test.step.run.input);
  for (const Expectation& expectation : test.step.expect) {
    if (expectation.answer) check(*expectation.answer);
    for (const fs::path& file : expectation.encoded_files) check(file);
  }
}

TestData stored_data(const TestCase& test) {
  TestData data{&test, load_stored(test.step.run.input)};
  for (const Expectation& expectation : test.step.expect) {
    data.answers.push_back(load_stored(expectation.answer.value_or(Blob())));
  }
  return data;
}

Blob make_input(ProblemPrograms& programs, Job& job, const TestCase& test) {
  const Invocation& run = test.step.run;
  return run.generator ? generate_input(programs, job, *run.generator, Reuse::Yes) : load_stored(run.input);
}

TestData prepare_test(ProblemPrograms& programs, Job& job, const TestCase& test) {
  try {
    return make_test_data(programs, job, test);
  } catch (ToolFailure& failure) {
    failure.message += what_is_withheld(programs.problem(), test);
    throw fault_on_test(failure, test);
  } catch (const std::runtime_error& error) {
    throw fault_on_test(error, test);
  }
}

std::vector<TestData> prepare_tests(ProblemPrograms& programs, const OnProgress& on_progress) {
  const auto& tests = programs.problem().tests;
  for (const TestCase& test : tests) require_known_encoding(test);
  std::vector<TestData> data(tests.size());
  std::mutex mutex;
  std::size_t done = 0;
  programs.engine().for_each(tests.size(), [&](Job& job, std::size_t index) {
    data[index] = prepare_test(programs, job, tests[index]);
    const std::lock_guard lock(mutex);
    if (on_progress) on_progress("preparing tests", ++done, tests.size());
  });
  return data;
}

}  // namespace judge
