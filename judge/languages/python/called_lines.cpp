#include "languages/python/called_lines.hpp"

#include <vector>

#include "source/facts.hpp"
#include "source/outline.hpp"

namespace judge::python {

std::set<int> uncalled_lines(std::string_view source, std::string_view caller) {
  const LanguageSupport& language = support_named("python");
  const Outline code(source, language);
  std::set<std::string_view> used = names_used(read_code(caller, language));
  const auto use = [&](std::size_t first, std::size_t end) {
    for (std::size_t at = first; at < end; ++at) used.insert(code[at].text);
  };
  std::vector<Function> unused;
  std::size_t top_level = 0;
  for (const Function& function : code.functions()) {
    if (!function.is_outermost) continue;
    use(top_level, function.heading);
    top_level = function.body.last + 1;
    unused.push_back(function);
  }
  use(top_level, code.size());
  const auto reach = [&](const Function& function) {
    if (!used.contains(code[function.name].text)) return false;
    use(function.heading, function.body.last + 1);
    return true;
  };
  for (bool has_grown = true; has_grown;) has_grown = std::erase_if(unused, reach) > 0;
  std::set<int> lines;
  for (const Function& function : unused) {
    for (std::size_t at = function.heading; at <= function.body.last; ++at) lines.insert(code[at].line);
  }
  return lines;
}

}  // namespace judge::python
