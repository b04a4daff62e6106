#include "source/symbols.hpp"

#include <fmt/format.h>

namespace judge {
namespace {

/// From the name of the `main` that the file defines to its last brace.
std::optional<TokenSpan> main_function(const Outline& code) {
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (!code.is_top(at) || !code.is(at, "main") || !code.is(at + 1, "(") || code.nesting(at).is_optional) {
      continue;
    }
    const std::size_t body = end_of_heading(code, at + 1);
    if (code.is(body, "{") && !code.is_any(at - 1, ": ::")) return TokenSpan{at, next_top(code, body)};
    at = body;
  }
  return std::nullopt;
}

}  // namespace

std::size_t next_top(const Outline& code, std::size_t at) {
  for (++at; at < code.size() && !code.is_top(at);) ++at;
  return at;
}

std::size_t end_of_heading(const Outline& code, std::size_t at) {
  while (at < code.size() && !code.is(at, "{") && !code.is(at, ";")) at = next_top(code, at);
  return at;
}

Symbols symbols_of(const Outline& code, Symbols (*reader)(const Outline&)) {
  Symbols symbols = reader(code);
  symbols.has_main = main_function(code).has_value();
  for (const Names* own : {&symbols.offers, &symbols.locals}) {
    for (const auto& name : *own) {
      symbols.declares.erase(name);
      symbols.uses.erase(name);
    }
  }
  symbols.offers.erase("main");
  return symbols;
}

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
