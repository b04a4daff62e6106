#include "diagnosis/code_scanner.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "source/outline.hpp"

namespace judge {
namespace {

/// Marks the lines of each `main` that neither start nor end in an inner block.
void mark_lines_of_main(const Outline& code, std::vector<CodeLine>& lines) {
  std::size_t at = 0;
  for (const std::size_t entry : code.entries()) {
    if (entry < at || code.nesting(entry).is_uncertain) continue;
    for (at = entry; at < code.size() && !code.is(at, "{");) ++at;
    const std::size_t body = at;
    const auto is_inner = [&](std::size_t brace) { return brace != no_token && brace > body; };
    for (at = entry; at < code.size() && at <= code.partner(body); ++at) {
      const std::size_t first = at;
      while (code[at + 1].line == code[first].line) ++at;
      lines[code[first].line - 1].always_runs =
          !is_inner(code.is(first, "}") ? code.partner(first) : code.nesting(first).block) &&
          !is_inner(code.is(at, "{") ? at : code.nesting(at).block);
    }
  }
}

}  // namespace

std::vector<CodeLine> scan_code(std::string_view text, const LanguageSupport& support) {
  const Outline code(text, support);
  const auto originals = split_lines(text);
  std::vector<CodeLine> lines(originals.size());
  std::string blanked(text.size(), ' ');
  for (std::size_t at = 0; at < code.size(); ++at) {
    const Token& token = code[at];
    if (code.nesting(at).in_directive || code.nesting(at).is_uncertain) continue;
    // Of a literal only the opening quote is kept, and of a long or raw string nothing.
    const bool is_literal = token.kind == Token::Kind::Literal;
    if (is_literal && (token.text.size() != token.content.size() + 2 || has_text(token.text, "\n"))) continue;
    token.text.copy(&blanked[token.offset], is_literal ? 1 : token.text.size());
    if (is_literal) lines[token.line - 1].literals.emplace_back(token.content);
  }
  for (int number = 1; const std::string_view original : originals) {
    CodeLine& line = lines[number - 1];
    line.code = blanked.substr(original.data() - text.data(), original.size());
    line.always_runs = code.syntax->indents_blocks && !original.empty() && !is_space(original[0]);
    line.place.line = number++;
  }
  if (!code.syntax->indents_blocks) mark_lines_of_main(code, lines);
  return lines;
}

std::size_t find_word(std::string_view code, std::string_view word) {
  std::size_t at = code.find(word);
  for (; at != std::string_view::npos; at = code.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    const bool starts = at == 0 || !is_word_part(code[at - 1]);
    if (starts && (end == code.size() || !is_word_part(code[end]))) break;
  }
  return at;
}

bool has_any_word(std::string_view code, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words,
                             [&](auto word) { return find_word(code, word) != std::string_view::npos; });
}

}  // namespace judge
