#include <algorithm>

#include "base/text.hpp"
#include "diagnosis/hint.hpp"
#include "diagnosis/support.hpp"
#include "diagnosis/wording.hpp"

namespace judge {

Hint silence_hint(std::string_view errors, const StudentCode& code) {
  const auto lines = code.code_lines();
  if (lines.empty()) return {};
  if (!trim(errors).empty()) return remark(finding::printed_only_errors);
  const DiagnosisSupport& support = code.support();
  const auto has_own_buffer = [&](const CodeLine& line) { return line.uses(support.own_buffer_words); };
  if (std::ranges::any_of(lines, has_own_buffer)) return remark(finding::printed_into_buffer);
  const auto prints = [&](const CodeLine& line) { return line.uses(support.printing_words); };
  return remark(std::ranges::any_of(lines, prints) ? finding::printing_not_reached
                                                   : finding::printed_nothing);
}

}  // namespace judge
