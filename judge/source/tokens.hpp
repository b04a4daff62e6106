#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "model/language.hpp"

// The lexer for every language. It is no parser and accepts any bytes, since a student's code need not
// compile. It does not expand macros, nest comments or look inside a literal's placeholders.

namespace judge {

struct Token {
  enum class Kind {
    Name,      ///< Keywords are names too.
    Number,    ///< Without its sign or that of its exponent.
    Symbol,    ///< One character, so `==` is two tokens.
    Literal,   ///< A string, a character, or the `<name>` of an `#include`.
    Unclosed,  ///< A literal that lacks its closing quote. It takes the rest of its line.
    Comment,
  };

  Kind kind = Kind::Symbol;
  std::string_view text;  ///< As it stands in the source.
  /// What lies between the marks of a literal or a comment, with escapes as typed.
  std::string_view content;
  std::size_t offset = 0;    ///< In bytes from the start of the source.
  int line = 0;              ///< Where it starts, counted from 1.
  bool starts_line = false;  ///< Only blanks and comments come before it on its line.
};

/// A file's tokens. They point into the text that was read, which must outlive them.
struct Code {
  const LanguageSupport* support = nullptr;
  const Syntax* syntax = nullptr;  ///< That of `support`, or the default one.
  std::string_view text;
  std::vector<Token> tokens;  ///< All but the comments.
  std::vector<Token> comments;

  std::size_t size() const { return tokens.size(); }

  /// An empty token if `index` is out of range, so that callers can look ahead and behind freely.
  const Token& operator[](std::size_t index) const;

  /// Whether the token at `index` is this name, number or symbol, in any letter case if the language allows.
  bool is(std::size_t index, std::string_view word) const;
  bool is_any(std::size_t index, Words words) const { return lists_word(words, (*this)[index].text); }
  bool is_name(std::size_t index) const { return (*this)[index].kind == Token::Kind::Name; }
};

Code read_code(std::string_view text, const LanguageSupport& support);

/// Whether the word is a keyword of the code's language.
bool is_reserved(const Code& code, std::string_view word);

}  // namespace judge
