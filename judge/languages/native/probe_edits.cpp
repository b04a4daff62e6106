#include "languages/native/probe_edits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "diagnosis/declarations.hpp"
#include "languages/native/assets.hpp"

namespace judge::native {
namespace {

/// These names can stand before a `(` without calling the student's code.
constexpr std::string_view harmless_before_bracket[] = {
    "if",   "for", "while",  "switch", "return", "sizeof", "printf", "scanf",  "pow",
    "sqrt", "abs", "strlen", "size",   "length", "min",    "max",    "assert", "at"};

const Token* token_at(std::string_view text, const Code& code, const CodePlace& place) {
  const auto found = std::ranges::find_if(code.tokens, [&](const Token& token) {
    return token.line == place.line &&
           token.offset - start_of_line(text, token.offset) + 1 == static_cast<std::size_t>(place.column);
  });
  return found == code.tokens.end() ? nullptr : &*found;
}

/// Not a member, and not something that is only written here.
bool is_read_as_variable(const Code& code, std::size_t at) {
  const auto follows = [&](const char* first, const char* second) {
    return code.is(at - 2, first) && code.is(at - 1, second);
  };
  if (code.is(at - 1, ".") || follows("-", ">") || follows(":", ":") || follows(">", ">")) return false;
  if (code.is(at - 1, "&") && (code.is(at - 2, "(") || code.is(at - 2, ","))) return false;
  if (code.is(at + 1, "(") || code.is(at + 1, "[") || code.is(at + 1, ".")) return false;
  return !code.is(at + 1, "=") || code.is(at + 2, "=");
}

}  // namespace

std::optional<std::string> noting_values(std::string_view text, const LanguageSupport& language,
                                         const CodePlace& place) {
  const Code code = read_code(text, language);
  const auto declarators = number_declarators(code);
  std::map<std::string_view, bool> is_always_plain;
  for (const auto& [token, is_plain] : declarators) {
    is_always_plain.try_emplace(code[token].text, true).first->second &= is_plain;
  }
  std::string noted(text);
  bool has_call = false;
  for (std::size_t at = code.tokens.size(); at-- > 0;) {
    const Token& token = code[at];
    if (token.line != place.line || token.kind != Token::Kind::Name) continue;
    if (std::ranges::count(declarators, at, &Declarator::token) > 0) continue;
    has_call = has_call || (code.is(at + 1, "(") && !contains(harmless_before_bracket, token.text));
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
  const Token* name = token_at(text, code, declaration);
  if (name == nullptr || name->kind != Token::Kind::Name) return std::nullopt;
  const auto next = static_cast<std::size_t>(name - code.tokens.data()) + 1;
  if (!code.is(next, ",") && !code.is(next, ";")) return std::nullopt;
  return std::string(text).insert(code[next].offset, " = {0}");
}

std::optional<std::string> trapping_end(std::string_view text, const LanguageSupport& language,
                                        const CodePlace& brace) {
  const Code code = read_code(text, language);
  const Token* end = token_at(text, code, brace);
  if (end == nullptr || !is_result_used(code, end->offset)) return std::nullopt;
  return std::string(text).insert(
      end->offset, R"({ extern long judge_write(int, const void*, unsigned long) __asm__("write"); )"
                   R"(judge_write(2, "\njudge: no-return\n", 18); __builtin_trap(); })");
}

}  // namespace judge::native
