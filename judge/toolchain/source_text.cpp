#include "toolchain/source_text.hpp"

#include <array>
#include <cctype>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

bool is_name_part(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '$' || (c & 0x80) != 0;
}

/// The length up to and including `end`, searched from `from`; all of the text if it never comes.
std::size_t length_through(std::string_view text, std::string_view end, std::size_t from) {
  const auto at = text.find(end, from);
  return at == std::string_view::npos ? text.size() : at + end.size();
}

std::size_t comment_length(std::string_view text) {
  if (text.starts_with("//")) return length_through(text, "\n", 2);
  return text.starts_with("/*") ? length_through(text, "*/", 2) : 0;
}

std::size_t literal_length(std::string_view text) {
  if (text.starts_with(R"(""")")) return length_through(text, R"(""")", 3);
  if (text[0] != '"' && text[0] != '\'') return 0;
  std::size_t at = 1;
  while (at < text.size() && text[at] != text[0] && text[at] != '\n') at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

bool declares_encoding(std::string_view source) {
  const auto lines = split(source.substr(0, 256), '\n');
  return std::any_of(lines.begin(), lines.begin() + std::min<std::size_t>(2, lines.size()), [](auto line) {
    return line.starts_with('#') && (has_text(line, "coding:") || has_text(line, "coding=")) &&
           !has_text(to_lower(line), "utf");
  });
}

}  // namespace

std::string decode_source(std::string_view bytes) {
  return declares_encoding(bytes) ? normalize_text(bytes) : decode_text(bytes);
}

std::vector<std::string_view> code_tokens(std::string_view source) {
  std::vector<std::string_view> tokens;
  while (!source.empty()) {
    std::size_t length = is_space(source[0]) ? 1 : comment_length(source) + literal_length(source);
    if (length == 0) {
      length = std::max<std::size_t>(
          1, std::find_if_not(source.begin(), source.end(), is_name_part) - source.begin());
      tokens.push_back(source.substr(0, length));
    }
    source.remove_prefix(length);
  }
  return tokens;
}

JavaOutline outline_java(std::string_view source) {
  constexpr std::array<std::string_view, 4> type_words{"class", "interface", "enum", "record"};
  constexpr std::size_t deepest_scope = 1000;
  const auto tokens = code_tokens(source);
  JavaOutline outline;
  std::string package;
  std::vector<std::string> scopes;  // A class's name for each open brace, or nothing.
  std::string declared;
  bool is_public = false;
  std::size_t main_depth = deepest_scope;
  for (std::size_t at = 0; at + 1 < tokens.size() && scopes.size() < deepest_scope; ++at) {
    const std::string_view token = tokens[at];
    const std::string_view next = tokens[at + 1];
    if (token == "package" && scopes.empty()) {
      while (++at < tokens.size() && tokens[at] != ";") package += tokens[at];
      package += '.';
    } else if (token == "public") {
      is_public = true;
    } else if (contains(type_words, token) && is_name_part(next[0]) && (at == 0 || tokens[at - 1] != ".")) {
      declared = next;
      if (is_public && scopes.empty()) outline.public_class = declared;
    } else if (token == "{") {
      scopes.push_back(std::exchange(declared, ""));
    } else if (token == "}" || token == ";") {
      if (token == "}" && !scopes.empty()) scopes.pop_back();
      is_public = false;
    } else if (token == "void" && next == "main" && !scopes.empty() &&
               (scopes.size() < main_depth || (scopes.size() == 1 && scopes[0] == outline.public_class))) {
      outline.main_class = package + join(scopes, "$");
      main_depth = scopes.size();
    }
  }
  return outline;
}

std::vector<std::string> leading_includes(std::string_view source) {
  std::vector<std::string> names;
  const auto skip_blanks = [&] {
    source.remove_prefix(std::min(source.find_first_not_of(" \t"), source.size()));
  };
  const auto take = [&](std::string_view word) {
    skip_blanks();
    if (!source.starts_with(word)) return false;
    source.remove_prefix(word.size());
    return true;
  };
  for (bool at_line_start = true; skip_blanks(), !source.empty();) {
    if (take("\n")) {
      at_line_start = true;
    } else if (const std::size_t length = comment_length(source)) {
      const std::string_view comment = source.substr(0, length);
      // A backslash or a trigraph could carry the comment on to the next line, or end it early.
      if (has_text(comment, "\\") || has_text(comment, "?\?/") || has_text(comment, "\r")) break;
      at_line_start |= comment.starts_with("//");
      source.remove_prefix(length);
    } else {
      if (!at_line_start || !take("#") || !take("include") || !take("<")) break;
      const auto end = source.find_first_of(">\n");
      if (end == std::string_view::npos || source[end] != '>') break;
      names.emplace_back(source.substr(0, end));
      source.remove_prefix(end + 1);
      at_line_start = false;
    }
  }
  return names;
}

bool imports_module(std::string_view source, std::string_view module) {
  constexpr std::array<std::string_view, 5> import_words{"import", "require", "mod", "uses", "Uses"};
  for (const auto line : split_lines(source)) {
    if (!has_text(line, module)) continue;
    std::string spaced(line);
    std::replace_if(
        spaced.begin(), spaced.end(), [](char c) { return !is_name_part(c) && c != '-'; }, ' ');
    const auto words = split_words(spaced);
    const auto is_import = [&](std::string_view word) { return contains(import_words, word); };
    if (contains(words, module) && std::any_of(words.begin(), words.end(), is_import)) return true;
  }
  return false;
}

}  // namespace judge
