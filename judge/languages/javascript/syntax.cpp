#include "base/text.hpp"
#include "languages/javascript/parts.hpp"
#include "source/outline.hpp"

namespace judge::javascript {
namespace {

/// JavaScript has no main function, so the file that reads the input counts as the start.
bool is_entry(const Outline& code, std::size_t at) {
  return has_text(code[at].text, "stdin") || (code.is(at, "readFileSync") && code.is(at + 2, "0"));
}

std::vector<std::size_t> template_placeholders(const Code& code, std::size_t literal) {
  const std::string_view text = code[literal].text;
  std::vector<std::size_t> starts;
  if (!text.starts_with('`')) return starts;
  for (auto at = text.find("${"); at != std::string_view::npos; at = text.find("${", text.find('}', at))) {
    starts.push_back(at + 2);
  }
  return starts;
}

}  // namespace

const Syntax source_syntax{
    .marks = {marks::slash_comment,
              marks::block_comment,
              {Token::Kind::Literal, "`", "`", true, true},
              marks::string,
              marks::character},
    .colours = {".js .mjs .cjs",
                "async await break case catch class const continue default delete do else export extends "
                "false finally for function if import in instanceof let new null of return static super "
                "switch this throw true try typeof undefined var void while yield"},
    .has_regex_literals = true,
    .placeholders = template_placeholders,
    .is_entry = is_entry,
    .input_marks_entry = true,
    .own_location = "__dirname __filename import.meta",
    .import_words = "import from require",
    .quotes_modules = true,
    .test_frameworks = "node:test",
    .own_module_marks = ".#",
    .module_case = LetterCase::IsCorrected,
    .files = {.project = "package.json",
              .inherited = "package.json",
              .libraries = ".node",
              .main_stems = "index",
              .folder_stems = "index",
              .start_setting = R"re("start"\s*:\s*"node(?:mon)? [^"]*?([\w-]+)(?:\.[cm]?js)?")re"},
};

}  // namespace judge::javascript
