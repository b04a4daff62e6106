#include "grading/doubts.hpp"

#include "base/unicode.hpp"
#include "grading/failure_signs.hpp"
#include "grading/wording.hpp"
#include "source/decoding.hpp"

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

std::vector<Message> doubts_about(const Program& submission, const Result& result,
                                  const std::vector<Language>& languages) {
  if (!is_failure(result.verdict) || result.verdict == Verdict::JE) return {};
  std::vector<Message> doubts;
  for (const SourceFile& file : submission.files) {
    if (const int line = line_of_unknown_encoding(file, languages)) {
      doubts.push_back({doubt::unknown_encoding, {{"file", escape_line(file.name)}, {"line", line}}});
    }
  }
  const TestResult* failed = result.verdict == Verdict::CE ? nullptr : first_failure(result);
  if (failed == nullptr) {
    doubts.push_back(doubt_about_build(result));
  } else if (!failed->hidden || !(result.score > 0)) {
    // What hidden tests did stays hidden, unless the program earned nothing at all.
    doubts.insert(doubts.end(), {missing_from_run(*failed), forgiven_elsewhere(*failed, result)});
  }
  std::erase(doubts, Message());
  return doubts;
}

bool misses_a_file(const Message& doubt) {
  return doubt.is(doubt::missing_library) || doubt.is(doubt::missing_file);
}

}  // namespace judge
