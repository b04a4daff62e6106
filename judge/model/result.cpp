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

void conceal_hidden(Result& result) {
  drop_staff_note(result.message);
  for (auto& test : result.tests) {
    drop_staff_note(test.message);
    if (!test.hidden) continue;
    std::erase_if(result.findings, [&](const Finding& finding) { return finding.test == test.name; });
    test.message.clear();
    test.cause = Cause::None;
    test.output_digest.clear();
    test.evidence.reset();
  }
}

}  // namespace judge
