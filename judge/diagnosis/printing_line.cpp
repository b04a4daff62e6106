#include <algorithm>

#include "base/text.hpp"
#include "compare/loose.hpp"
#include "diagnosis/first_fault.hpp"
#include "diagnosis/locate.hpp"
#include "diagnosis/watch.hpp"
#include "diagnosis/wording.hpp"

namespace judge {
namespace {

/// Whether what a whole program printed differs from the one right answer.
bool has_wrong_output(const FailedRun& failed) {
  const Step& step = failed.step();
  const auto& evidence = failed.result.evidence;
  return failed.result.verdict == Verdict::WA && evidence && evidence->subject.empty() &&
         evidence->output.mark && has_one_answer(step) && !(step.build && step.build->driver);
}

bool can_watch_output(const FailedRun& failed, const StudentCode& code) {
  const DiagnosisSupport& support = code.support();
  return support.watcher != nullptr && failed.programs.problem().output_file.empty() &&
         std::ranges::none_of(code.code_lines(),
                              [&](const CodeLine& line) { return line.uses(support.own_buffer_words); });
}

/// A helper that only prints is called from many places, so its caller says more than it does.
Finding printing_finding(const FirstFault& fault, const std::vector<CodePlace>& frames,
                         const StudentCode& code) {
  const auto caller = std::ranges::find_if(frames, [&](const CodePlace& frame) {
    return frame.path != frames[0].path || frame.line != frames[0].line;
  });
  if (caller == frames.end() || caller->path != frames[0].path) return code.finding(fault.at_line, frames[0]);
  return code.finding(fault.at_line.within(finding::with_calling_line, {{"calling_line", caller->line}}),
                      frames[0]);
}

Hint line_hint(const FailedRun& failed, const StudentCode& code, const Blob& output) {
  const Blob expected = failed.data.answer();
  const auto fault = first_fault({"", expected.view(), output.view()}, failed.step().rules->comparison);
  if (!fault) return {};
  const bool is_spacing = static_cast<bool>(fault->spacing);
  if (can_watch_output(failed, code)) {
    const WatchedRun watched = watch_output(failed, code, fault->byte);
    // A run that printed something else by then says nothing about the one that was judged.
    const bool is_alike = watched.test.output.view().starts_with(output.view().substr(0, fault->byte + 1));
    if (is_alike && watched.printed && !watched.printed->frames.empty()) {
      if (failed.known.is_about_printing) {
        const Message placed = failed.known.findings.back().message.within(finding::at_printing_line);
        return {.findings = {code.finding(placed, watched.printed->frames[0])}, .replaces = true};
      }
      return {.findings = {printing_finding(*fault, watched.printed->frames, code)}, .replaces = is_spacing};
    }
  }
  return is_spacing ? Hint{.findings = {{.message = fault->spacing}}, .replaces = true} : Hint();
}

}  // namespace

bool has_one_answer(const Step& step) {
  const OutputRules& rules = *step.rules;
  return !rules.checker && !is_interactive(rules) && !is_loose(rules.comparison) && !step.expect.empty() &&
         step.expect.front().aspect->identity() == "output";
}

Hint printing_line_hint(const FailedRun& failed, const StudentCode& code) {
  const auto& known = failed.known.findings;
  const bool has_line = std::ranges::any_of(known, [](const Finding& finding) { return finding.line > 0; });
  if (has_line || !has_wrong_output(failed)) return {};
  const auto output = whole_output_of(failed);
  return output ? line_hint(failed, code, *output) : Hint();
}

Hint spacing_line_hint(const FailedRun& failed, const StudentCode& code) {
  if (!has_wrong_output(failed)) return {};
  const Excerpt& output = failed.result.evidence->output;
  if (without_spaces(to_lower(failed.data.answer().view())) != without_spaces(to_lower(output.text))) {
    return {};
  }
  Hint hint = printing_line_hint(failed, code);
  hint.conclusive = true;
  return hint;
}

}  // namespace judge
