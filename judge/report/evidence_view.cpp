#include "report/evidence_view.hpp"

#include "base/text.hpp"

namespace judge {
namespace {

bool has_answer(const Evidence& evidence) {
  return evidence.expected.mark || !evidence.expected.text.empty();
}

std::vector<Asked> after_arguments(const std::string& arguments, std::vector<Asked> asked) {
  if (!arguments.empty()) asked.insert(asked.begin(), {"arguments", arguments});
  return asked;
}

}  // namespace

EvidenceLayout layout_of(const Evidence& evidence, Verdict verdict, std::string_view output_title) {
  const bool is_marked = evidence.expected.mark || evidence.output.mark;
  const bool has_expected = is_marked || has_answer(evidence);
  return {.has_expected = has_expected,
          .is_interactive = !has_expected,
          .expected_title = verdict == Verdict::WA && !is_marked ? "One right answer" : "Expected",
          .output_title = output_title};
}

std::vector<EvidencePane> panes_of(const Evidence& evidence, const EvidenceLayout& layout) {
  std::vector<EvidencePane> panes;
  const std::string& subject = evidence.subject;
  const bool has_only_input = subject.empty() && evidence.arguments.empty() && evidence.asked.empty();
  if (const Excerpt& input = evidence.input; !input.text.empty() || has_only_input) {
    // A program that reads up to a newline never finds one there, and the listing cannot show that.
    const bool is_unterminated = !input.text.empty() && !input.cut_at_end && !input.text.ends_with('\n');
    panes.push_back({is_unterminated ? "Input (no newline at its end)" : "Input", input});
  }
  if (!subject.empty()) {
    if (has_answer(evidence)) panes.push_back({"Expected " + subject, evidence.expected});
    if (has_answer(evidence) || !evidence.output.text.empty()) {
      panes.push_back({"The " + subject, evidence.output});
    }
    return panes;
  }
  if (layout.has_expected) panes.push_back({std::string(layout.expected_title), evidence.expected});
  if (!layout.output_title.empty() && (!layout.is_interactive || !evidence.output.text.empty())) {
    panes.push_back({std::string(layout.output_title), evidence.output});
  }
  return panes;
}

std::string_view errors_below(const Evidence& evidence) {
  const bool is_shown =
      evidence.subject == subject::standard_error || evidence.subject == subject::transcript;
  return is_shown || trim(evidence.errors).empty() ? std::string_view() : evidence.errors;
}

std::vector<Asked> asked_of(const Evidence& evidence) {
  std::vector<Asked> asked = evidence.asked;
  if (has_answer(evidence)) {
    std::erase_if(asked, [&](const Asked& one) { return one.label == evidence.subject; });
  }
  return after_arguments(evidence.arguments, std::move(asked));
}

std::vector<Asked> asked_of(const TestPreview& preview) {
  return after_arguments(preview.arguments, preview.asked);
}

bool is_one_line(const Asked& asked) { return !asked.text.empty() && !has_text(asked.text, "\n"); }

}  // namespace judge
