#include "grading/evidence.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "grading/checking.hpp"
#include "model/addresses.hpp"

namespace judge {
namespace {

constexpr std::size_t excerpt_size = 1200;
constexpr std::size_t most_before_mark = 500;
constexpr int lines_before_mark = 4;

std::size_t excerpt_start(std::string_view text, std::size_t mark) {
  std::size_t start = start_of_line(text, mark);
  if (mark - start > most_before_mark) return start_of_character(text, mark - most_before_mark);
  for (int lines = 0; lines < lines_before_mark && start > 0; ++lines) {
    const std::size_t earlier = start_of_line(text, start - 1);
    if (mark - earlier > most_before_mark) break;
    start = earlier;
  }
  return start;
}

std::string shown_arguments(const Step& step) { return shorten(shell_words(step.run.arguments), KiB); }

std::vector<Asked> asked_by(const Step& step, const TestData& data) {
  std::vector<Asked> all;
  for (std::size_t index = 0; index < step.expect.size(); ++index) {
    for (const auto& [label, text] : step.expect[index].aspect->asked(data.answers.at(index))) {
      all.push_back({label, shorten(text, excerpt_size)});
    }
  }
  return all;
}

/// An aspect that says what it asks may keep its answer in a form of its own, which people cannot read.
Blob expected_output(const Step& step, const TestData& data) {
  for (std::size_t index = 0; index < step.expect.size(); ++index) {
    const Blob& answer = data.answers.at(index);
    if (step.expect[index].aspect->asked(answer).empty()) {
      return as_expected_text(step, answer).value_or(Blob());
    }
  }
  return {};
}

}  // namespace

Excerpt excerpt_of(std::string_view text, std::optional<std::size_t> mark) {
  const std::size_t start = mark && text.size() > excerpt_size ? excerpt_start(text, *mark) : 0;
  const std::size_t end = start_of_character(text, std::min(text.size(), start + excerpt_size));
  return {.text = std::string(text.substr(start, end - start)),
          .first_line = 1 + static_cast<std::size_t>(std::count(text.begin(), text.begin() + start, '\n')),
          .first_column = 1 + start - start_of_line(text, start),
          .whole_size = text.size(),
          .cut_at_end = end < text.size(),
          .mark = mark ? std::optional(*mark - start) : std::nullopt};
}

std::shared_ptr<const Evidence> gather_evidence(std::string_view input, std::string_view expected,
                                                std::string_view output, std::string_view errors,
                                                std::optional<Difference> difference) {
  auto evidence = std::make_shared<Evidence>();
  evidence->input = excerpt_of(input);
  evidence->expected =
      excerpt_of(expected, difference ? std::optional(difference->in_expected) : std::nullopt);
  evidence->output = excerpt_of(output, difference ? std::optional(difference->in_output) : std::nullopt);
  // Java names an error first, and Python last.
  evidence->errors = errors.size() <= 3 * excerpt_size ? std::string(errors)
                                                       : shorten(errors, excerpt_size) + "\n" +
                                                             std::string(end_of_text(errors, excerpt_size));
  return evidence;
}

std::string digest_of_failure(std::string_view output) {
  return digest_of(without_addresses(output)).substr(0, 16);
}

void add_what_was_asked(Evidence& evidence, const Step& step, const TestData& data) {
  evidence.arguments = shown_arguments(step);
  evidence.asked = asked_by(step, data);
}

TestPreview preview_of(const TestData& data) {
  const Step& step = data.test->step;
  return {data.test->name, excerpt_of(data.input.view()), excerpt_of(expected_output(step, data).view()),
          shown_arguments(step), asked_by(step, data)};
}

}  // namespace judge
