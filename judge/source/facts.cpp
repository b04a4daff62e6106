#include "source/facts.hpp"

#include <array>
#include <regex>
#include <utility>

#include "base/text.hpp"
#include "source/symbols.hpp"

namespace judge {
namespace {

bool is_entry_point(const Code& code, std::size_t at) {
  const bool is_main = code.is(at, "main") && code.is(at + 1, "(");
  switch (code.family) {
    case Family::Python:
      return code.is(at, "__name__") && code.is(at + 1, "=") && code[at + 3].content == "__main__";
    case Family::Java:
      return is_main && code.is(at - 1, "void");
    case Family::Rust:
      return is_main && code.is(at - 1, "fn");
    case Family::Pascal:
      return code.is(at, "program");
    case Family::JavaScript:  // It has no main function, so the file that reads the input counts as the
                              // start.
      return has_text(code[at].text, "stdin") || (code.is(at, "readFileSync") && code.is(at + 2, "0"));
    default:
      return is_main && !code.is(at - 1, ".");
  }
}

}  // namespace

std::set<std::string_view> names_used(const Code& code) {
  std::set<std::string_view> names;
  for (const Token& token : code.tokens) {
    if (token.kind == Token::Kind::Name) names.insert(token.text);
  }
  return names;
}

std::set<std::string_view> global_names(const Code& code) {
  std::set<std::string_view> names;
  const std::vector<Nesting> nesting = nesting_of(code);
  for (std::size_t at = 0; at + 1 < code.tokens.size(); ++at) {
    const bool is_declared = code[at].kind == Token::Kind::Name && has_text("(;,=[{", code[at + 1].text);
    if (nesting[at].depth == 0 && is_declared) names.insert(code[at].text);
  }
  return names;
}

std::vector<int> entry_lines(const Code& code) {
  std::vector<int> lines;
  for (std::size_t at = 0; at < code.tokens.size(); ++at) {
    if (is_entry_point(code, at)) lines.push_back(code[at].line);
  }
  return lines;
}

bool has_entry_point(std::string_view text, const Language& language) {
  if (language.main_pattern.empty()) {
    return language.family != Family::None && !entry_lines(read_code(text, language.family)).empty();
  }
  constexpr std::size_t longest_line = 500;  // std::regex recurses once for each character.
  const std::regex pattern(language.main_pattern);
  return std::ranges::any_of(split_lines(text), [&](std::string_view line) {
    return std::regex_search(std::string(line.substr(0, longest_line)), pattern);
  });
}

JavaOutline outline_java(std::string_view text, std::string_view file_stem) {
  constexpr std::array<std::string_view, 4> type_words{"class", "interface", "enum", "record"};
  constexpr std::size_t deepest_scope = 1000;
  constexpr std::size_t most_mains = 20;
  const Code code = read_code(text, Family::Java);
  JavaOutline outline;
  std::string package;
  std::vector<std::string> scopes;  // For each open brace, the name of its class if it opens one.
  std::string declared;
  bool is_public = false;
  std::vector<std::vector<std::string>> with_main;
  for (std::size_t at = 0; at < code.tokens.size() && scopes.size() < deepest_scope; ++at) {
    const std::string_view token = code[at].text;
    if (token == "package" && scopes.empty()) {
      while (++at < code.tokens.size() && !code.is(at, ";")) package += code[at].text;
      package += '.';
    } else if (token == "public") {
      is_public = true;
    } else if (contains(type_words, token) && code[at + 1].kind == Token::Kind::Name &&
               !code.is(at - 1, ".")) {
      declared = code[at + 1].text;
      if (is_public && scopes.empty()) outline.public_class = declared;
    } else if (token == "{") {
      scopes.push_back(std::exchange(declared, ""));
    } else if (token == "}" || token == ";") {
      if (token == "}" && !scopes.empty()) scopes.pop_back();
      is_public = false;
    } else if (is_entry_point(code, at) && scopes.empty()) {
      return {.main_count = 1, .is_compact = true};
    } else if (is_entry_point(code, at) && !contains(with_main, scopes) && with_main.size() < most_mains) {
      with_main.push_back(scopes);
    }
  }
  if (with_main.empty()) return outline;
  const auto is_named = [&](const std::string& name) {
    return name == outline.public_class || to_lower(name) == to_lower(file_stem);
  };
  // A class that others use is a helper, and its `main` only tries it out.
  const auto merit = [&](const std::vector<std::string>& path) {
    return std::tuple(-std::ssize(path), path[0] == outline.public_class, is_named(path[0]),
                      path[0] == "Main", -std::ranges::count(code.tokens, path[0], &Token::text));
  };
  const auto& best = *std::ranges::max_element(with_main, {}, merit);
  outline.main_class = package + join(best, "$");
  outline.main_count = with_main.size();
  outline.is_guess = !is_named(best[0]);
  return outline;
}

}  // namespace judge
