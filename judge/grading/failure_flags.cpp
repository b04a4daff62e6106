#include "grading/failure_flags.hpp"

#include "base/unicode.hpp"
#include "grading/doubts.hpp"
#include "source/decoding.hpp"

namespace judge {
namespace {

constexpr Wording unknown_encoding{"unknown-encoding",
                                   "line {line} of {file} is not UTF-8, which may be why it failed; save the "
                                   "file as UTF-8, or use --encoding"};

}  // namespace

std::vector<Message> failure_flags(const Program& submission, const Result& result,
                                   const std::vector<Language>& languages) {
  if (!is_failure(result.verdict) || result.verdict == Verdict::JE) return {};
  std::vector<Message> flags;
  for (const SourceFile& file : submission.files) {
    if (const int line = line_of_unknown_encoding(file, languages)) {
      flags.push_back({unknown_encoding, {{"file", escape_line(file.name)}, {"line", line}}});
    }
  }
  std::ranges::move(doubts_about(result), std::back_inserter(flags));
  return flags;
}

}  // namespace judge
