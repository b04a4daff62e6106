#include "compare/pattern.hpp"

#include <re2/re2.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/units.hpp"

namespace judge {

Pattern::Pattern(std::string_view source) {
  RE2::Options options(RE2::Quiet);
  options.set_max_mem(64 * MiB);
  // A pattern's fault is reported as its author typed it, without the flag.
  compiled_ = std::make_shared<const RE2>(std::string(source), options);
  if (compiled_->ok()) compiled_ = std::make_shared<const RE2>("(?m)" + std::string(source), options);
}

std::string Pattern::fault() const {
  if (compiled_->ok()) return "";
  const bool needs_backtracking =
      compiled_->error_code() == RE2::ErrorBadPerlOp || compiled_->error_code() == RE2::ErrorBadEscape;
  return "the pattern does not compile (" + escape_line(shorten(compiled_->error(), 100)) + "); " +
         (needs_backtracking ? "RE2's syntax has no look-around and no back-references"
                             : "put \\ before a sign that stands for itself");
}

std::optional<std::size_t> Pattern::end_of_match(std::string_view text, std::size_t from) const {
  re2::StringPiece match;
  if (!compiled_->Match({text.data(), text.size()}, from, text.size(), RE2::UNANCHORED, &match, 1)) return {};
  return match.data() + match.size() - text.data();
}

std::vector<std::string_view> Pattern::first_match(std::string_view text, std::size_t from) const {
  if (!compiled_->ok() || from > text.size()) return {};
  std::vector<re2::StringPiece> groups(compiled_->NumberOfCapturingGroups() + 1);
  if (!compiled_->Match({text.data(), text.size()}, from, text.size(), RE2::UNANCHORED, groups.data(),
                        static_cast<int>(groups.size()))) {
    return {};
  }
  return list_of(groups, [](const auto& group) { return std::string_view(group.data(), group.size()); });
}

std::optional<std::vector<std::string>> Pattern::groups_in(std::string_view text) const {
  const auto match = first_match(text);
  if (match.empty()) return std::nullopt;
  return std::vector<std::string>(match.begin() + 1, match.end());
}

// RE2::QuoteMeta also escapes blanks and newlines, which students would then have to read.
std::string literal_pattern(std::string_view text) {
  std::string pattern;
  for (const char c : text) {
    if (contains(std::string_view("\\^$.|?*+()[]{}"), c)) pattern += '\\';
    pattern += c;
  }
  return pattern;
}

std::optional<std::string> text_of_pattern(std::string_view pattern) {
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] == '\\' && at + 1 < pattern.size()) ++at;
    text += pattern[at];
  }
  return literal_pattern(text) == pattern ? std::optional(text) : std::nullopt;
}

}  // namespace judge
