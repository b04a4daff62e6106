#include "grading/encoding_guesses.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/lacks.hpp"
#include "grading/test_data.hpp"
#include "source/facts.hpp"

namespace judge {
namespace {

const fs::path* if_of_unknown_encoding(const StoredData& data) {
  const auto* file = std::get_if<fs::path>(&data);
  return file != nullptr && guessed_encoding(load_file(*file).view()) ? file : nullptr;
}

std::string is_not_known() {
  return stated_encoding().empty() ? "is not UTF-8" : "is neither UTF-8 nor " + stated_encoding();
}

std::vector<std::string> guesses_in(const std::vector<SourceFile>& files) {
  std::vector<std::string> sentences;
  for (const auto& file : files) {
    const auto guess = guessed_encoding(file.content.view());
    // A source that declares its own encoding is left to its language.
    if (!guess || !is_utf8(decode_source(file.content.view()))) continue;
    sentences.push_back(fmt::format("{} {}, so its encoding was guessed to be {}", escape_line(file.name),
                                    is_not_known(), *guess));
  }
  return sentences;
}

}  // namespace

std::optional<std::string> guessed_answer(const TestData& data, const Blob& answer) {
  if (data.test == nullptr) return std::nullopt;
  const auto& expect = data.test->step.expect;
  for (std::size_t index = 0; index < std::min(expect.size(), data.answers.size()); ++index) {
    const bool is_text_file = expect[index].answer && std::holds_alternative<fs::path>(*expect[index].answer);
    if (is_text_file && data.answers[index] == answer && guessed_encoding(answer.view())) {
      return decode_text(answer.view());
    }
  }
  return std::nullopt;
}

const fs::path* file_of_unknown_encoding(const TestCase& test) {
  const fs::path* file = if_of_unknown_encoding(test.step.run.input);
  for (const auto& expectation : test.step.expect) {
    if (file == nullptr && expectation.answer) file = if_of_unknown_encoding(*expectation.answer);
  }
  return file;
}

std::vector<std::string> guesses_in_problem(const Problem& problem) {
  if (problem.package) return {};  // Its answers depend on neither.
  std::vector<SourceFile> files{
      {"problem.yaml", try_read_file(problem.folder / "problem.yaml").value_or("")}};
  if (problem.reference) std::ranges::copy(problem.reference->files, std::back_inserter(files));
  return guesses_in(files);
}

std::vector<std::string> guesses_behind_failure(const Problem& problem, const Program& submission,
                                                const Result& result) {
  if (!is_failure(result.verdict) || result.verdict == Verdict::JE) return {};
  auto sentences = guesses_in(submission.files);
  for (auto& sentence : sentences) sentence += "; if that is wrong, save it as UTF-8 or use --encoding";
  if (auto lack = lack_behind_failure(result)) sentences.push_back(std::move(*lack));
  if (auto habit = habit_behind_failure(result)) sentences.push_back(std::move(*habit));
  constexpr const char* advice = "; the course should state its 'encoding'";
  for (const auto& guess : guesses_in_problem(problem)) {
    sentences.push_back("the problem's " + guess + advice);
  }
  const TestResult* failed = result.verdict == Verdict::CE ? nullptr : first_failure(result);
  const TestCase* test = failed != nullptr ? find_named(problem.tests, failed->name) : nullptr;
  if (test != nullptr && file_of_unknown_encoding(*test) != nullptr) {
    sentences.push_back(fmt::format("the data of test {} {}, which may be why it failed{}", test->name,
                                    is_not_known(), advice));
  }
  return sentences;
}

}  // namespace judge
