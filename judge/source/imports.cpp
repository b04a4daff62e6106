#include "source/imports.hpp"

#include "base/text.hpp"
#include "source/syntax.hpp"

namespace judge {
namespace {

/// `from` has other uses, and so may any of the import words in a language of no known family.
bool starts_import(const Code& code, std::size_t at) {
  if (code.is(at - 1, ".") || code.is_any(at + 1, "= ==")) return false;
  const bool starts_statement = code[at].starts_line || code.is_any(at - 1, "; : ::");
  return starts_statement || code[at + 1].kind == Token::Kind::Literal ||
         (!code.is(at, "from") && (!code.syntax->guesses_imports || code.is(at + 1, "(")));
}

/// Adds what the statement that starts at `start` asks for, and returns the index of its last token.
std::size_t read_import(const Code& code, std::size_t start, std::vector<Import>& imports) {
  int depth = 0;
  std::size_t at = start + 1;
  for (; at < code.tokens.size() && (depth > 0 || !code.is(at, ";")); ++at) {
    const bool follows_comma = code.is(at - 1, ",");
    const bool continues =
        at == start + 1 || depth > 0 || follows_comma || code.is(at, ",") || code.is(at - 1, "\\");
    if (code[at].starts_line && !continues) break;
    if (code.is(at, "(")) ++depth;
    if (code.is(at, ")") && --depth <= 0) return at;
    if (code[at].kind == Token::Kind::Literal) imports.push_back({Import::Kind::Path, code[at].content});
    const bool is_syntax = code.is(at, "import") || code.is(at, "as") || code.is(at - 1, "as");
    if (code[at].kind != Token::Kind::Name || code.syntax->quotes_modules || is_syntax) continue;
    const bool is_module = at == start + 1 || (follows_comma && !code.is(start, "from"));
    imports.push_back({is_module ? Import::Kind::Module : Import::Kind::Member, code[at].text});
  }
  return at - 1;
}

}  // namespace

bool is_include(const Code& code, std::size_t at) {
  return code[at].starts_line && code.is(at, "#") && code.is(at + 1, "include") &&
         code[at + 2].kind == Token::Kind::Literal && code[at + 2].line == code[at].line;
}

std::vector<Import> imports_of(const Code& code) {
  const auto words = split_words(code.syntax->import_words);
  std::vector<Import> imports;
  for (std::size_t at = 0; at < code.tokens.size(); ++at) {
    if (is_include(code, at)) imports.push_back({Import::Kind::Include, code[at + 2].content});
    if (std::ranges::any_of(words, [&](auto word) { return code.is(at, word); }) && starts_import(code, at)) {
      at = read_import(code, at, imports);
    }
  }
  if (code.syntax->more_imports != nullptr) code.syntax->more_imports(code, imports);
  return imports;
}

std::set<std::string> imported_stems(const Code& code) {
  std::set<std::string> stems;
  for (const auto& [kind, name] : imports_of(code)) {
    if (kind == Import::Kind::Include) continue;
    // A dot may start an extension or, as in Lua's "shapes.round", stand between a folder and a file.
    for (const auto part : split(split(name, '/').back(), '.')) stems.emplace(part);
  }
  return stems;
}

}  // namespace judge
