#include <algorithm>

#include "base/text.hpp"
#include "diagnosis/hint.hpp"
#include "diagnosis/support.hpp"
#include "diagnosis/wording.hpp"
#include "source/outline.hpp"

namespace judge {
namespace {

/// The function that holds all the printing of a lone file, if nothing outside it names it.
Hint uncalled_printer(const std::vector<CodeLine>& printing, const StudentCode& code) {
  if (code.files().size() != 1) return {};
  const StudentFile& file = code.files().front();
  const Outline outline(file.text, code.language());
  for (const Function& function : outline.functions()) {
    const auto holds = [&](const CodeLine& line) {
      return outline[function.heading].line <= line.place.line &&
             line.place.line <= outline[function.body.last].line;
    };
    const std::string_view name = outline[function.name].text;
    const auto is_its_entry = [&](std::size_t at) { return function.heading <= at && at <= function.name; };
    if (!function.is_named || !outline.is_top(function.heading) || !std::ranges::all_of(printing, holds) ||
        std::ranges::any_of(outline.entries(), is_its_entry) || outline.is(function.heading - 2, "@")) {
      continue;
    }
    bool is_named_elsewhere = false;
    for (std::size_t at = 0; at < outline.size(); ++at) {
      is_named_elsewhere |= outline[at].text == name && (at < function.heading || at > function.body.last);
    }
    if (is_named_elsewhere) continue;
    return conclusive_hint({finding::printer_never_called, {{"function", name}}},
                           {file.name, outline[function.name].line}, code);
  }
  return {};
}

}  // namespace

Hint silence_hint(std::string_view errors, const StudentCode& code) {
  auto lines = code.code_lines();
  if (lines.empty()) return {};
  if (!trim(errors).empty()) return remark(finding::printed_only_errors);
  const DiagnosisSupport& support = code.support();
  const auto has_own_buffer = [&](const CodeLine& line) { return line.uses(support.own_buffer_words); };
  if (std::ranges::any_of(lines, has_own_buffer)) return remark(finding::printed_into_buffer);
  std::erase_if(lines, [&](const CodeLine& line) { return !line.uses(support.printing_words); });
  if (lines.empty()) return remark(finding::printed_nothing);
  if (Hint hint = uncalled_printer(lines, code)) return hint;
  return remark(finding::printing_not_reached);
}

}  // namespace judge
