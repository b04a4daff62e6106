#include "source/facts.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

/// The next token after `at` that lies outside every function, class and directive; or `size()`.
std::size_t next_top(const Outline& code, std::size_t at) {
  for (++at; at < code.size() && !code.is_top(at);) ++at;
  return at;
}

/// From the name of the `main` that the file defines to its last brace.
std::optional<TokenSpan> main_function(const Outline& code) {
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (!code.is_top(at) || !code.is(at, "main") || !code.is(at + 1, "(") || code.nesting(at).is_optional) {
      continue;
    }
    std::size_t body = at + 1;
    while (body < code.size() && !code.is_any(body, "{ ;")) body = next_top(code, body);
    if (code.is(body, "{") && !code.is_any(at - 1, ": ::")) return TokenSpan{at, next_top(code, body)};
    at = body;
  }
  return std::nullopt;
}

}  // namespace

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

bool defines_main(const Outline& code) { return main_function(code).has_value(); }

std::string with_main_renamed(std::string_view text, const LanguageSupport& support, std::size_t number) {
  const Outline code(text, support);
  std::string renamed(text);
  const auto main = main_function(code);
  if (!main) return renamed;
  // Only a function called `main` may leave its `return` out.
  if (code.is(main->first - 1, "int") && code.is(main->last, "}")) {
    renamed.insert(code[main->last].offset, "return 0;");
  }
  const Token& name = code[main->first];
  return renamed.replace(name.offset, name.text.size(), fmt::format("m_{:02}", number));
}

}  // namespace judge
