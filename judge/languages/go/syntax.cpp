#include <fmt/format.h>

#include "base/text.hpp"
#include "languages/go/parts.hpp"
#include "source/file_names.hpp"
#include "source/links.hpp"

namespace judge::go {
namespace {

constexpr std::string_view test_suffix = "_test.go";

void read_function(const Outline& code, std::size_t at, Symbols& symbols) {
  std::string name(code[at + 1].text);
  if (name == "(") {
    const std::size_t close = code.partner(at + 1);
    const std::size_t type = code.is(close - 1, "]") ? code.partner(close - 1) - 1 : close - 1;
    symbols.extends.emplace(code[type].text);
    name = fmt::format("{}.{}", code[type].text, code[close + 1].text);
  }
  symbols.offers.insert(name);
  if (name != "init" && name != "main") symbols.defines.insert(name);
}

Symbols read_symbols(const Outline& code) {
  Symbols symbols;
  bool in_group = false;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (!code.is_name(at)) continue;
    const std::string_view name = code[at].text;
    if (!code.is(at - 1, ".")) (code.is(at + 1, "(") ? symbols.declares : symbols.uses).emplace(name);
    const bool starts_statement = code[at].starts_line || code.is(at - 1, ";");
    if (code.is_top(at) && starts_statement) {
      const bool in_declaration = code.is_any(at, "var const type");
      in_group = in_declaration && code.is(at + 1, "(");
      if (name == "func") read_function(code, at, symbols);
      for (std::size_t next = at + 1; in_declaration && !in_group; next += 2) {
        symbols.offers.emplace(code[next].text);
        if (!code.is(next + 1, ",")) break;
      }
    } else if (in_group && code.nesting(at).depth == 1 && (starts_statement || code.is(at - 1, ","))) {
      symbols.offers.emplace(name);
    }
  }
  return symbols;
}

/// A package is a folder. Of two files in it that define the same function, the backup is left out.
void use_package(Linker& linker, const std::string& path) {
  Indices files = linker.in_folder(base_name(path));
  const auto one = linker.best(files, [&](auto i) { return linker.member(i).source->has_entry ? 0 : 1; });
  if (!one || !has_text(path, "/")) return;
  std::ranges::stable_sort(files, {}, [&](std::size_t i) { return linker.member(i).name_penalty; });
  Names defined;
  for (const std::size_t i : files) {
    const Names& more = linker.member(i).source->symbols.defines;
    if (have_a_name_in_common(more, defined) || linker.name(i).ends_with(test_suffix) ||
        folder_part(linker.name(i)) != folder_part(linker.name(*one))) {
      continue;
    }
    defined.insert(more.begin(), more.end());
    linker.use(i);
  }
}

void link_packages(Linker& linker) {
  for (const Reference& reference : linker.source().references) use_package(linker, reference.name);
}

}  // namespace

const Syntax source_syntax{
    .marks = {marks::slash_comment,
              marks::block_comment,
              {Token::Kind::Literal, "`", "`", false, true},
              marks::string,
              marks::character},
    .colours = {".go",
                "break case chan const continue default defer else fallthrough false for func go goto if "
                "import interface map nil package range return select struct switch true type var"},
    .import_words = "import",
    .quotes_modules = true,
    .symbols = read_symbols,
    .link = link_packages,
    .joining = Joining::Symbols,
    .folders_are_packages = true,
    .files = {.project = "go.mod", .inherited = "go.mod", .test_suffix = test_suffix},
};

}  // namespace judge::go
