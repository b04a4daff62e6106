#include "source/tokens.hpp"

#include <cctype>
#include <string>

#include "base/text.hpp"
#include "source/syntax.hpp"

namespace judge {
namespace {

bool is_name_part(char c) { return is_word_part(c) || c == '$' || (c & 0x80) != 0; }

/// A lifetime such as `'a`, as opposed to `'a'`.
bool is_lifetime(std::string_view rest) {
  const auto* const end = std::find_if_not(rest.begin() + 1, rest.end(), is_name_part);
  return rest[0] == '\'' && end > rest.begin() + 1 && (end == rest.end() || *end != '\'');
}

Token marked_token(std::string_view rest, const Marks& marks) {
  std::size_t end = marks.open.size();
  const auto closes = [&] { return rest.substr(end).starts_with(marks.close); };
  while (end < rest.size() && !closes() && (marks.spans_lines || rest[end] != '\n')) {
    end = std::min(rest.size(), end + (marks.has_escapes && rest[end] == '\\' ? 2 : 1));
  }
  const bool is_unclosed = marks.kind == Token::Kind::Literal && !marks.spans_lines && !closes();
  return {is_unclosed ? Token::Kind::Unclosed : marks.kind,
          rest.substr(0, closes() && marks.close != "\n" ? end + marks.close.size() : end),
          rest.substr(marks.open.size(), end - marks.open.size())};
}

/// The size of the regular expression that starts `rest`; 0 if the slash divides, as it does after a value.
std::size_t regex_size(std::string_view rest, const Code& before) {
  constexpr std::size_t longest = 2000;
  const std::size_t last = before.size() - 1;
  const bool follows_step = before.is_any(last, "+ -") && before.is(last - 1, before[last].text);
  const bool follows_value = before[last].kind == Token::Kind::Symbol
                                 ? before.is_any(last, ") ] <") || follows_step
                                 : !before.is_any(last, "return typeof case in of else yield await");
  if (rest[0] != '/' || follows_value) return 0;
  bool in_class = false;
  for (std::size_t at = 1; at < std::min(rest.size(), longest) && rest[at] != '\n'; ++at) {
    if (rest[at] == '/' && !in_class) return at + 1;
    in_class = rest[at] == '[' || (in_class && rest[at] != ']');
    if (rest[at] == '\\') ++at;
  }
  return 0;
}

/// The token at the start of `rest`, without its position. `before` holds the tokens so far.
Token next_token(std::string_view rest, const Code& before) {
  const std::size_t count = before.tokens.size();
  if (rest[0] == '<' && before.is(count - 1, "include") && before.is(count - 2, "#")) {
    return marked_token(rest, {Token::Kind::Literal, "<", ">"});
  }
  if (before.syntax->has_lifetimes && rest[0] == '\'' && is_lifetime(rest)) {
    return {.text = rest.substr(0, 1)};
  }
  for (const Marks& marks : before.syntax->marks) {
    if (rest.starts_with(marks.open)) return marked_token(rest, marks);
  }
  if (const std::size_t size = before.syntax->has_regex_literals ? regex_size(rest, before) : 0) {
    return {Token::Kind::Literal, rest.substr(0, size), rest.substr(1, size - 2)};
  }
  if (!is_name_part(rest[0])) return {.text = rest.substr(0, 1)};
  const bool is_number = is_digit(rest[0]);
  // A number may hold a point or a digit separator, as in 1'000.5.
  const auto joins_digits = [&](std::size_t at) {
    return is_number && (rest[at] == '.' || rest[at] == '\'') && at + 1 < rest.size() &&
           std::isxdigit(static_cast<unsigned char>(rest[at + 1])) != 0;
  };
  std::size_t end = 1;
  while (end < rest.size() && (is_name_part(rest[end]) || joins_digits(end))) ++end;
  return {is_number ? Token::Kind::Number : Token::Kind::Name, rest.substr(0, end)};
}

}  // namespace

bool is_reserved(const Code& code, std::string_view word) {
  return lists_word(code.syntax->colours.keywords,
                    code.syntax->ignores_case ? to_lower(word) : std::string(word));
}

const Token& Code::operator[](std::size_t index) const {
  static constexpr Token none;
  return index < tokens.size() ? tokens[index] : none;
}

bool Code::is(std::size_t index, std::string_view word) const {
  const std::string_view own = (*this)[index].text;
  return own == word ||
         (syntax->ignores_case && own.size() == word.size() && to_lower(own) == to_lower(word));
}

Code read_code(std::string_view text, const LanguageSupport& support) {
  Code code{&support, &syntax_of(support), text};
  int line = 1;
  bool starts_line = true;
  for (std::size_t at = 0; at < text.size();) {
    if (is_space(text[at])) {
      starts_line |= text[at] == '\n';
      line += text[at++] == '\n' ? 1 : 0;
      continue;
    }
    Token token = next_token(text.substr(at), code);
    token.offset = at;
    token.line = line;
    token.starts_line = starts_line;
    const bool is_comment = token.kind == Token::Kind::Comment;
    (is_comment ? code.comments : code.tokens).push_back(token);
    starts_line &= is_comment;
    line += static_cast<int>(std::ranges::count(token.text, '\n'));
    at += token.text.size();
  }
  return code;
}

}  // namespace judge
