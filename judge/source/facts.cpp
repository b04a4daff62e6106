#include "source/facts.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {

std::set<std::string_view> names_used(const Code& code) {
  std::set<std::string_view> names;
  for (const Token& token : code.tokens) {
    if (token.kind == Token::Kind::Name) names.insert(token.text);
  }
  return names;
}

std::set<std::string_view> global_names(const Outline& code) {
  std::set<std::string_view> names;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code.nesting(at).depth == 0 && code.is_name(at) && code.is_any(at + 1, "( ; , = [ {")) {
      names.insert(code[at].text);
    }
  }
  return names;
}

std::vector<int> entry_lines(const Outline& code) {
  return list_of(code.entries(), [&](std::size_t at) { return code[at].line; });
}

bool has_entry_point(const Outline& code, const Language& language) {
  if (language.main_pattern.empty()) return code.support->syntax != nullptr && !code.entries().empty();
  RE2::Options options(RE2::Quiet);
  options.set_encoding(RE2::Options::EncodingLatin1);  // A source need not be UTF-8.
  const RE2 pattern(language.main_pattern, options);
  if (!pattern.ok()) {
    throw InputError(fmt::format("the 'main_pattern' of the language {} is not a regular expression: {}",
                                 language.id, escape_line(pattern.error())));
  }
  return std::ranges::any_of(split_lines(code.text),
                             [&](auto line) { return RE2::PartialMatch(line, pattern); });
}

}  // namespace judge
