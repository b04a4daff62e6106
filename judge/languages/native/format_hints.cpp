#include "languages/native/format_hints.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "diagnosis/lookalikes.hpp"
#include "languages/native/finding_wording.hpp"

namespace judge::native {
namespace {

Message lookalike_in_format(std::string_view format, std::string_view input) {
  while (!format.empty()) {
    const std::string_view character = format.substr(0, first_character(format).length);
    const std::string plain = with_plain_punctuation(character);
    if (plain != character && !has_text(input, character) && has_text(input, plain)) {
      return {advice::lookalike_in_format, {{"character", character}, {"plain", plain}}};
    }
    format.remove_prefix(character.size());
  }
  return {};
}

}  // namespace

Message foreign_format(const CodeLine& line) {
  if (!line.uses("scanf printf fscanf fprintf sscanf sprintf") || line.literals.empty()) return {};
  const std::string& format = line.literals.front();
  if (has_text(format, "%I64")) return advice::windows_format;
  const auto converts = [&](const char* letter) { return has_text(format, std::string("％") + letter); };
  return std::ranges::any_of(std::array{"d", "f", "s", "c", "l"}, converts) ? advice::lookalike_percent
                                                                            : Message();
}

Hint format_hint(const FailedRun& failed, const StudentCode& code) {
  for (const CodeLine& line : code.code_lines()) {
    Message fault = foreign_format(line);
    // For small values that are only read, %I64d may work by luck.
    const bool is_certain = !fault.is(advice::windows_format);
    if (!fault && line.uses("scanf") && !line.uses("printf") && !line.literals.empty()) {
      fault = lookalike_in_format(line.literals.front(), failed.data.input.view());
    }
    if (fault) return {{code.finding(fault, line.place)}, "", is_certain && line.always_runs};
  }
  return {};
}

}  // namespace judge::native
