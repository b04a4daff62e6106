#include "diagnosis/regions.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "diagnosis/loop_condition.hpp"

namespace judge {

std::vector<Region> find_regions(std::string_view text, const LanguageSupport& support) {
  constexpr std::size_t longest_file = 100'000;  // Each region is searched, and regions may nest deeply.
  constexpr std::size_t most_functions = 500;
  if (text.size() > longest_file) return {};
  const Outline code(text, support);
  std::vector<Function> functions = code.functions();
  std::erase_if(functions, [](const Function& function) { return !function.is_named; });
  functions.resize(std::min(functions.size(), most_functions));
  const auto names = list_of(functions, [&](const Function& function) { return code[function.name].text; });
  const auto calls_own_function = [&](TokenSpan span) {
    for (std::size_t at = span.first; at <= span.last; ++at) {
      if (code.is(at + 1, "(") && contains(names, code[at].text)) return true;
    }
    return false;
  };
  // An exception may be the way out of a loop, and another thread may change its variables.
  const bool is_plain = std::ranges::none_of(code.tokens, [](const Token& token) {
    return token.kind == Token::Kind::Name &&
           (token.text == "try" || token.text.starts_with("sig") || has_text(to_lower(token.text), "thread"));
  });
  std::map<std::size_t, Region> regions;  // By their first tokens.
  for (const Function& function : functions) {
    const std::size_t name = function.name;
    regions[name] = {code[name].line, code[function.body.last].line, std::string(code[name].text),
                     std::nullopt, calls_own_function({name + 1, function.body.last})};
  }
  for (const Loop& loop : code.loops()) {
    regions[loop.whole.first] = {code[loop.whole.first].line, code[loop.whole.last].line, "",
                                 is_plain ? unchanged_variables(code, loop, names) : std::nullopt,
                                 calls_own_function(loop.repeated)};
  }
  return list_of(regions, [](const auto& entry) { return entry.second; });
}

}  // namespace judge
