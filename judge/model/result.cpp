#include "model/result.hpp"

#include <algorithm>

namespace judge {

std::string full_message(std::string_view message, std::string_view hint, std::string_view staff_note) {
  std::string text(message);
  if (!hint.empty()) text.append(text.empty() ? "Hint: " : "; hint: ").append(hint);
  if (!staff_note.empty()) text.append("\nFor staff: ").append(staff_note);
  return text;
}

const TestResult* first_failure(const Result& result) {
  for (const auto& test : result.tests) {
    if (is_failure(test.verdict)) return &test;
  }
  return nullptr;
}

const TestResult* first_visible_failure(const Result& result) {
  for (const auto& test : result.tests) {
    if (is_failure(test.verdict) && !test.hidden) return &test;
  }
  return nullptr;
}

const TestResult* failed_gate(const Result& result) {
  for (const auto& test : result.tests) {
    if (test.gate && is_failure(test.verdict) && test.verdict != Verdict::JE) return &test;
  }
  return nullptr;
}

namespace {

void conceal(Result& result, ResultAudience audience, bool conceals_hidden) {
  result.staff_note.clear();
  if (audience == ResultAudience::Feedback && result.verdict != Verdict::CE) {
    result.message = result.hint = "";
    result.causes.clear();
  }
  for (auto& test : result.tests) {
    test.staff_note.clear();
    if (!(test.hidden && conceals_hidden) &&
        !(audience == ResultAudience::Feedback && test.verdict == Verdict::JE)) {
      continue;
    }
    std::erase_if(result.findings, [&](const Finding& finding) { return finding.test == test.name; });
    test.message = test.description = test.hint = "";
    test.causes.clear();
    test.cause = Cause::None;
    test.evidence.reset();
    if (audience != ResultAudience::Staff) test.output_digest.clear();
  }
}

}  // namespace

void conceal_staff_notes(Result& result, ResultAudience audience) { conceal(result, audience, false); }

void conceal_hidden(Result& result, ResultAudience audience) { conceal(result, audience, true); }

}  // namespace judge
