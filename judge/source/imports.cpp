#include "source/imports.hpp"

#include "base/text.hpp"

namespace judge {
namespace {

std::vector<std::string_view> import_words(Family family) {
  switch (family) {
    case Family::C:
    case Family::Cpp:
      return {};
    case Family::Python:
      return {"import", "from"};
    case Family::Java:
    case Family::Go:
      return {"import"};
    case Family::Pascal:
      return {"uses"};
    case Family::Rust:
      return {"mod"};
    case Family::JavaScript:
      return {"import", "from", "require"};
    default:
      return {"import", "from", "require", "uses"};
  }
}

bool is_include(const Code& code, std::size_t at) {
  return code[at].starts_line && code.is(at, "#") && code.is(at + 1, "include") &&
         code[at + 2].kind == Token::Kind::Literal && code[at + 2].line == code[at].line;
}

/// `from` has other uses, and so may any of the import words in a language of no known family.
bool starts_import(const Code& code, std::size_t at) {
  if (code.is(at - 1, ".") || code.is(at + 1, "=")) return false;
  const bool starts_statement = code[at].starts_line || code.is(at - 1, ";") || code.is(at - 1, ":");
  return starts_statement || code[at + 1].kind == Token::Kind::Literal ||
         (!code.is(at, "from") && (code.family != Family::None || code.is(at + 1, "(")));
}

/// Adds what the statement that starts at `start` asks for, and returns the index of its last token.
std::size_t read_import(const Code& code, std::size_t start, std::vector<Import>& imports) {
  const bool quotes_modules = code.family == Family::JavaScript || code.family == Family::Go;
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
    if (code[at].kind != Token::Kind::Name || quotes_modules || is_syntax) continue;
    const bool is_module = at == start + 1 || (follows_comma && !code.is(start, "from"));
    imports.push_back({is_module ? Import::Kind::Module : Import::Kind::Member, code[at].text});
  }
  return at - 1;
}

}  // namespace

std::vector<Import> imports_of(const Code& code) {
  const auto words = import_words(code.family);
  std::vector<Import> imports;
  for (std::size_t at = 0; at < code.tokens.size(); ++at) {
    if (is_include(code, at)) imports.push_back({Import::Kind::Include, code[at + 2].content});
    if (std::ranges::any_of(words, [&](auto word) { return code.is(at, word); }) && starts_import(code, at)) {
      at = read_import(code, at, imports);
    }
  }
  for (const Token& comment : code.comments) {
    if (!comment.text.starts_with("{$")) continue;
    const auto directive = split_words(comment.content);
    if (directive.size() != 2 || (to_lower(directive[0]) != "$i" && to_lower(directive[0]) != "$include")) {
      continue;
    }
    imports.push_back({Import::Kind::Include, split(directive[1], '\'').at(directive[1][0] == '\'' ? 1 : 0)});
  }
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

std::vector<std::string_view> leading_includes(const Code& code) {
  // A backslash or a trigraph could carry a comment on to the next line, or end it early.
  const auto unclear = std::ranges::find_if(code.comments, [](const Token& comment) {
    return has_text(comment.text, "\\") || has_text(comment.text, "?\?/") || has_text(comment.text, "\r");
  });
  std::vector<std::string_view> names;
  for (std::size_t at = 0; is_include(code, at) && code[at + 2].text.starts_with('<'); at += 3) {
    if (unclear != code.comments.end() && unclear->offset < code[at + 2].offset) break;
    names.push_back(code[at + 2].content);
  }
  return names;
}

}  // namespace judge
