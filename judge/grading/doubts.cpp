#include "grading/doubts.hpp"

#include "grading/failure_signs.hpp"
#include "grading/wording.hpp"

namespace judge {
namespace {

/// Whether the compiler's or the runtime's own words, which the causes quote in their values, show the sign.
bool quotes_sign(const std::vector<Message>& causes, FailureSigns::Phrases FailureSigns::*sign) {
  return std::ranges::any_of(causes, [&](const Message& cause) {
    return std::ranges::any_of(cause.values, [&](const auto& value) { return shows_sign(value.text, sign); });
  });
}

Message doubt_about_build(const Result& result) {
  if (Message own = failure_signs_of(*result.support).doubt_about_build(result)) return own;
  return quotes_sign(result.causes, &FailureSigns::missing_library) ? doubt::missing_library : Message();
}

Message missing_from_run(const TestResult& failed) {
  if (quotes_sign(failed.causes, &FailureSigns::missing_module)) return doubt::missing_library;
  const bool misses_file =
      failed.verdict == Verdict::RE && quotes_sign(failed.causes, &FailureSigns::missing_file);
  return misses_file ? doubt::missing_file : Message();
}

Message forgiven_elsewhere(const TestResult& failed, const Result& result) {
  if (std::ranges::count(failed.causes, cause::denied.kind, &Message::kind) > 0) return doubt::denied;
  if (!failed.causes.empty() && failed.causes.front().value("output") == "right") {
    return doubt::crash_after_right_output;
  }
  return failure_signs_of(*result.support).doubt_about_run(result);
}

}  // namespace

std::vector<Message> doubts_about(const Result& result) {
  if (!is_failure(result.verdict) || result.verdict == Verdict::JE) return {};
  const TestResult* failed = result.verdict == Verdict::CE ? nullptr : first_failure(result);
  // What hidden tests did stays hidden, unless the program earned nothing at all.
  if (failed != nullptr && failed->hidden && result.score > 0) return {};
  std::vector<Message> doubts{failed != nullptr ? missing_from_run(*failed) : doubt_about_build(result)};
  if (failed != nullptr) doubts.push_back(forgiven_elsewhere(*failed, result));
  std::erase(doubts, Message());
  return doubts;
}

bool misses_a_file(const Message& doubt) {
  return doubt.is(doubt::missing_library) || doubt.is(doubt::missing_file);
}

}  // namespace judge
