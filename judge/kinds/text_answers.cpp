#include "kinds/text_answers.hpp"

#include "base/unicode.hpp"
#include "compare/loose.hpp"
#include "compare/pattern.hpp"
#include "grading/checking.hpp"
#include "grading/test_data.hpp"

namespace judge {

void check_pattern(const Step& step, const StoredData& answer, const Yaml& where) {
  if (!wants_patterns(step)) return;
  const std::string fault = Pattern(pattern_in(load_stored(answer).view())).fault();
  const fs::path* file = file_of(answer);
  if (!fault.empty()) where.fail((file != nullptr ? "in " + display_path(*file) + ", " : "") + fault);
}

Blob answer_like(const Step& step, const Blob& text) {
  return wants_patterns(step) ? Blob(literal_pattern(tidy_lines(text.view())) + '\n') : text;
}

std::string pack_text(KitEntry& entry, const std::string& suffix, const Blob& text) {
  entry.files[entry.stem + suffix] = text;
  if (clean_test_data(text) != text || has_unknown_encoding(text.view())) entry.keys["verbatim"] = true;
  return entry.stem + suffix;
}

void refuse_if_interactive(const Step& step, const Yaml& value) {
  if (is_interactive(*step.rules)) value.fail("this does not suit an interactive test; remove it");
}

}  // namespace judge
