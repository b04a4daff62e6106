#include "languages/java/classes.hpp"

#include "base/text.hpp"

namespace judge::java {

std::string package_of(const Outline& code) {
  std::string package;
  std::size_t at = code.next_of(0, "package");
  if (!code.is(at, "package")) return package;
  while (++at < code.size() && !code.is(at, ";")) package += code[at].text;
  return package;
}

JavaOutline outline_java(std::string_view text, std::string_view file_stem) {
  constexpr std::size_t most_mains = 20;
  const Outline code(text, support_named("java"));
  JavaOutline outline{package_of(code)};
  std::vector<std::size_t> with_main;  // The opening brace of each class that has one.
  std::vector<std::size_t> entries = code.entries();
  // Before Java 25, a `main` without parameters starts nothing.
  const auto is_bare = [&](std::size_t entry) { return code.is(entry + 2, ")") && !code.is_top(entry); };
  if (!std::ranges::all_of(entries, is_bare)) std::erase_if(entries, is_bare);
  for (const std::size_t entry : entries) {
    const std::size_t brace = code.nesting(entry).block;
    if (brace == no_token) return {.package = outline.package, .main_count = 1, .is_compact = true};
    if (!contains(with_main, brace) && with_main.size() < most_mains) with_main.push_back(brace);
  }
  std::map<std::size_t, std::string> names;  // By the opening brace.
  for (const Class& one : code.classes()) {
    names[one.brace] = code[one.name].text;
    if (one.is_public && code.nesting(one.name).block == no_token) outline.public_class = code[one.name].text;
  }
  if (with_main.empty()) return outline;
  const auto paths = list_of(with_main, [&](std::size_t brace) {
    std::vector<std::string> path;
    for (; brace != no_token; brace = code.nesting(brace).block) path.push_back(names[brace]);
    std::ranges::reverse(path);
    return path;
  });
  const auto is_named = [&](const std::string& name) {
    return name == outline.public_class || to_lower(name) == to_lower(file_stem);
  };
  // A class that others use is a helper, and its `main` only tries it out.
  const auto merit = [&](const std::vector<std::string>& path) {
    return std::tuple(-std::ssize(path), path[0] == outline.public_class, is_named(path[0]),
                      path[0] == "Main", -std::ranges::count(code.tokens, path[0], &Token::text));
  };
  const auto& best = *std::ranges::max_element(paths, {}, merit);
  outline.main_class = outline.package + (outline.package.empty() ? "" : ".") + join(best, "$");
  outline.main_count = paths.size();
  outline.is_guess = !is_named(best[0]);
  return outline;
}

}  // namespace judge::java
