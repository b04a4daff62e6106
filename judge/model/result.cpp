#include "model/result.hpp"

#include <algorithm>

namespace judge {
namespace {

constexpr std::string_view staff_mark = "\nFor staff: ";

void drop_staff_note(std::string& message) {
  message.resize(std::min(message.find(staff_mark), message.size()));
}

}  // namespace

std::string with_staff_note(std::string_view message, std::string_view note) {
  return note.empty() ? std::string(message) : std::string(message).append(staff_mark).append(note);
}

std::string full_message(std::string_view message, std::string_view hint, std::string_view staff_note) {
  std::string text(message);
  if (!hint.empty()) text.append(text.empty() ? "Hint: " : "; hint: ").append(hint);
  if (!staff_note.empty()) text.append(staff_mark).append(staff_note);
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

void conceal_hidden(Result& result, ResultAudience audience) {
  drop_staff_note(result.message);
  result.staff_note.clear();
  if (audience == ResultAudience::Feedback && result.verdict != Verdict::CE)
    result.message = result.hint = "";
  for (auto& test : result.tests) {
    drop_staff_note(test.message);
    test.staff_note.clear();
    if (!test.hidden && !(audience == ResultAudience::Feedback && test.verdict == Verdict::JE)) continue;
    std::erase_if(result.findings, [&](const Finding& finding) { return finding.test == test.name; });
    test.message = test.hint = "";
    test.cause = Cause::None;
    test.evidence.reset();
    if (audience != ResultAudience::Staff) test.output_digest.clear();
  }
}

}  // namespace judge
