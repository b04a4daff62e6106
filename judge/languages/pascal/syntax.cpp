#include "base/text.hpp"
#include "languages/pascal/parts.hpp"
#include "source/imports.hpp"
#include "source/outline.hpp"

namespace judge::pascal {
namespace {

/// Finds the file of each `{$i name}`.
void add_included_files(const Code& code, std::vector<Import>& imports) {
  for (const Token& comment : code.comments) {
    if (!comment.text.starts_with("{$")) continue;
    const auto words = split_words(comment.content);
    if (words.size() != 2 || !lists_word("$i $include", to_lower(words[0]))) continue;
    imports.push_back({Import::Kind::Include, split(words[1], '\'').at(words[1][0] == '\'' ? 1 : 0)});
  }
}

}  // namespace

const Syntax source_syntax{
    .marks = {marks::slash_comment,
              {Token::Kind::Comment, "{", "}", false, true},
              {Token::Kind::Comment, "(*", "*)", false, true},
              {Token::Kind::Literal, "'", "'"}},
    .colours = {".pas .pp .lpr .dpr",
                "and array begin case const div do downto else end false for function goto if "
                "implementation in interface mod nil not of or procedure program record repeat set then "
                "to true type unit until uses var while with xor"},
    .ignores_case = true,
    .is_entry = [](const Outline& code, std::size_t at) { return code.is(at, "program"); },
    .library_word = "unit",
    .own_location = "ParamStr(0) paramstr(0)",
    .import_words = "uses",
    .more_imports = add_included_files,
    .module_case = LetterCase::IsCorrectedOrLowered,
    .files = {.project = ".lpi .dproj", .objects = ".ppu"},
};

}  // namespace judge::pascal
