#include "authoring/copies.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {

std::string words_only(const Blob& content) {
  const std::string text = normalize_text(content.view());
  std::string words;
  for (const auto word : split_words(text)) words.append(word).push_back(' ');
  return words;
}

std::vector<Blob> answers_of(const TestData& data) {
  std::vector<Blob> answers = data.answers;
  for (const fs::path& file : data.test->step.made_of.answers) answers.push_back(load_file(file));
  return answers;
}

}  // namespace judge
