#include "kinds/shell_scan.hpp"

#include <cctype>

#include "base/files.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

constexpr std::string_view shell_operators = ";&|()<>`\n";
constexpr std::string_view before_a_command = "! { if then elif else while until do exec command";
constexpr std::string_view starting_programs = "env nice nohup time timeout xargs";
/// After these, a word in a command's place may be a pattern or a function.
constexpr std::string_view beyond_scanning = ". source load eval alias case function";
constexpr std::string_view shell_builtins =
    "bg break cd continue done echo exit export false fg fi for getopts hash jobs kill local printf pwd read "
    "readonly return set shift test times trap true type ulimit umask unset wait";

bool is_program_name(std::string_view word) {
  const auto fits = [](unsigned char c) {
    return std::isalnum(c) != 0 || has_text("_.+-/", std::string(1, c));
  };
  if (word.empty() || !std::ranges::all_of(word, fits)) return false;
  return word[0] == '/' || (std::isalpha(static_cast<unsigned char>(word[0])) != 0 && !has_text(word, "/"));
}

/// Takes the next operator, or the next word with its quotes. Empty at the end.
std::string_view take_shell_token(std::string_view& rest) {
  while (rest.starts_with(' ') || rest.starts_with('\t') || rest.starts_with("\\\n")) {
    rest.remove_prefix(rest[0] == '\\' ? 2 : 1);
  }
  if (rest.starts_with('#')) rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
  std::size_t end = 0;
  for (char quote = 0; end < rest.size(); ++end) {
    const char c = rest[end];
    if (quote == 0 && (is_space(c) || shell_operators.find(c) != std::string_view::npos)) break;
    if (c == '\\' && quote != '\'') {
      ++end;
    } else if (c == quote || (quote == 0 && (c == '"' || c == '\''))) {
      quote = c == quote ? '\0' : c;
    }
  }
  if (end == 0) end = lists_word("<< (( >& <& >|", rest.substr(0, 2)) ? 2 : 1;
  const std::string_view token = rest.substr(0, end);
  rest.remove_prefix(token.size());
  return token;
}

}  // namespace

std::vector<std::string> programs_started_by(std::string_view script) {
  std::vector<std::string> programs;
  bool is_command = true;
  for (auto token = take_shell_token(script); !token.empty(); token = take_shell_token(script)) {
    const auto is_one_of = [&](std::string_view words) { return lists_word(words, token); };
    if (token == "<<" || token == "((" || token.starts_with("PATH=")) break;
    if (token[0] == '<' || token[0] == '>') {
      take_shell_token(script);
    } else if (shell_operators.find(token[0]) != std::string_view::npos) {
      is_command = token != ")" && token != "`";
    } else if (is_command) {
      const bool is_function = is_program_name(token) && trim(script).starts_with('(') &&
                               trim(trim(script).substr(1)).starts_with(')');
      if (is_function || is_one_of(beyond_scanning)) break;
      const bool is_setting = token[0] != '-' && (has_text(token, "=") || is_digit(token[0]));
      if (is_setting || is_one_of(before_a_command)) continue;
      if (is_program_name(token) && !is_one_of(shell_builtins) && !contains(programs, token)) {
        programs.emplace_back(token);
      }
      is_command = is_one_of(starting_programs);
    }
  }
  return programs;
}

std::vector<NotFound> programs_not_found(std::string_view text) {
  std::vector<NotFound> missing;
  if (!has_text(text, "not found")) return missing;
  for (const auto line : split_lines(text)) {
    const auto parts = split(line, ':');
    if (parts.size() < 4 || (parts.back() != " not found" && parts.back() != " command not found")) continue;
    const std::string_view program = trim(parts[parts.size() - 2]);
    const std::string place = replace_all(parts[parts.size() - 3], " line ", " ");
    const auto before = split_words(parts[parts.size() - 4]);
    if (before.empty() || !parse_number<unsigned>(trim(place)) || !is_program_name(program)) continue;
    missing.push_back({fs::path(before.back()).lexically_normal(), std::string(program)});
  }
  return missing;
}

}  // namespace judge
