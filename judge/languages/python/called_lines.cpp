#include "languages/python/called_lines.hpp"

#include <vector>

#include "source/edits/outline.hpp"
#include "source/facts.hpp"

namespace judge::python {

std::set<int> uncalled_lines(std::string_view source, std::string_view caller) {
  const Outline outline(source, Family::Python);
  const Code& code = outline.code();
  std::set<std::string_view> used = names_used(read_code(caller, Family::Python));
  const auto use = [&](TokenSpan span) {
    for (std::size_t at = span.first; at <= span.last && at < outline.size(); ++at) {
      used.insert(code[at].text);
    }
  };
  std::vector<TokenSpan> unused;
  for (std::size_t at = 0; at < outline.size();) {
    const TokenSpan statement{at, outline.statement_end(at)};
    if (code.is(at, "def")) {
      unused.push_back(statement);
    } else {
      use(statement);
    }
    at = statement.last + 1;
  }
  const auto reach = [&](TokenSpan function) {
    if (!used.contains(code[function.first + 1].text)) return false;
    use(function);
    return true;
  };
  for (bool has_grown = true; has_grown;) has_grown = std::erase_if(unused, reach) > 0;
  std::set<int> lines;
  for (const auto& [first, last] : unused) {
    for (std::size_t at = first; at <= last && at < outline.size(); ++at) lines.insert(code[at].line);
  }
  return lines;
}

}  // namespace judge::python
