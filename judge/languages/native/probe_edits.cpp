#include "languages/native/probe_edits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "languages/native/assets.hpp"
#include "languages/native/declarations.hpp"

namespace judge::native {
namespace {

/// These names can stand before a `(` without calling the student's code.
constexpr Words harmless_before_bracket =
    "if for while switch return sizeof printf scanf pow sqrt abs strlen size length min max assert at";

/// The index of the token that starts there, or `size()`.
std::size_t token_at(const Code& code, const CodePlace& place) {
  const auto found = std::ranges::find_if(code.tokens, [&](const Token& token) {
    return token.line == place.line && token.offset - start_of_line(code.text, token.offset) + 1 ==
                                           static_cast<std::size_t>(place.column);
  });
  return found - code.tokens.begin();
}

/// Not a member, and not something that is only written here.
bool is_read_as_variable(const Outline& code, std::size_t at) {
  if (code.is_any(at - 1, ". -> ::") || (code.is(at - 1, ">") && code.is(at - 2, ">"))) return false;
  if (code.is(at - 1, "&") && code.is_any(at - 2, "( ,")) return false;
  return !code.is_any(at + 1, "( [ . =");
}

}  // namespace

std::optional<std::string> noting_values(std::string_view text, const LanguageSupport& language,
                                         const CodePlace& place) {
  const Outline code(text, language);
  std::map<std::string_view, bool> is_always_plain;
  for (const Variable& variable : code.variables().all) {
    if (has_number_type(variable)) {
      is_always_plain.try_emplace(variable.name, true).first->second &= !variable.is_array();
    }
  }
  const auto function_names = list_of(code.functions(), &Function::name);
  std::string noted(text);
  bool has_call = false;
  for (std::size_t at = code.tokens.size(); at-- > 0;) {
    const Token& token = code[at];
    if (token.line != place.line || token.kind != Token::Kind::Name) continue;
    if (code.role(at) == Role::Declared || contains(function_names, at)) continue;
    has_call = has_call || (code.is(at + 1, "(") && !code.is_any(at, harmless_before_bracket));
    if (is_always_plain[token.text] && is_read_as_variable(code, at)) {
      noted.replace(token.offset, token.text.size(), fmt::format("JUDGE_NOTE({})", token.text));
    }
  }
  if (noted.size() == text.size()) return std::nullopt;
  return fmt::format("#define JUDGE_LINE_CALLS {:d}\n{}#line 1\n{}", has_call,
                     native_asset("probes/value_notes.h"), noted);
}

std::optional<std::string> initialising(std::string_view text, const LanguageSupport& language,
                                        const CodePlace& declaration) {
  const Code code = read_code(text, language);
  const std::size_t name = token_at(code, declaration);
  if (!code.is_name(name) || !code.is_any(name + 1, ", ;")) return std::nullopt;
  return std::string(text).insert(code[name + 1].offset, " = {0}");
}

std::optional<std::string> trapping_end(std::string_view text, const LanguageSupport& language,
                                        const CodePlace& brace) {
  const Outline code(text, language);
  const std::size_t end = token_at(code, brace);
  if (!is_result_used(code, end)) return std::nullopt;
  return std::string(text).insert(
      code[end].offset, R"({ extern long judge_write(int, const void*, unsigned long) __asm__("write"); )"
                        R"(judge_write(2, "\njudge: no-return\n", 18); __builtin_trap(); })");
}

}  // namespace judge::native
