#include "base/text.hpp"
#include "languages/java/classes.hpp"
#include "languages/java/parts.hpp"
#include "source/file_names.hpp"
#include "source/links.hpp"

namespace judge::java {
namespace {

constexpr Wording class_started{"main-class-chosen",
                                "Of the classes with a main method in {file}, {class} was started."};

bool is_main_method(const Outline& code, std::size_t at) {
  return code.is(at, "main") && code.is(at + 1, "(") && code.is(at - 1, "void");
}

std::optional<Note> note_on_main_class(const Source& start) {
  const JavaOutline outline = outline_java(start.text.view(), stem_of(start.name));
  if (outline.main_count < 2) return std::nullopt;
  return Note{outline.is_guess ? Note::Level::Flag : Note::Level::Info,
              "",
              {class_started, {{"file", start.name}, {"class", outline.main_class}}}};
}

Symbols read_types(const Outline& code) {
  Symbols symbols{.package = package_of(code)};
  for (const Token& token : code.tokens) {
    if (token.kind == Token::Kind::Name) symbols.uses.emplace(token.text);
  }
  for (const Class& one : code.classes()) {
    (code.is_top(one.name) ? symbols.offers : symbols.locals).emplace(code[one.name].text);
  }
  return symbols;
}

/// A string may name a class too, for `Class.forName`.
void link_types(Linker& linker) {
  const Symbols& own = linker.source().symbols;
  const auto package = [&](std::size_t i) -> const std::string& {
    return linker.member(i).source->symbols.package;
  };
  Names wanted = own.uses;
  for (const auto& text : linker.source().quoted_files) {
    if (has_text(text, ".")) wanted.insert(text.substr(text.rfind('.') + 1));
  }
  for (const auto& type : wanted) {
    const Indices candidates = linker.offering(type);
    for (const std::size_t candidate : candidates) {
      const std::string& home = package(candidate);
      if (home != own.package && !own.uses.contains(home.substr(home.rfind('.') + 1))) continue;
      linker.use(linker.best(candidates, [&](std::size_t i) {
        return package(i) != home ? 0 : stem_of(linker.name(i)) == type ? 2 : 1;
      }));
    }
  }
}

}  // namespace

const Syntax source_syntax{
    .marks = {marks::slash_comment, marks::block_comment, marks::long_string, marks::string,
              marks::character},
    .colours = {".java",
                "abstract assert boolean break byte case catch char class continue default do double else"
                " enum extends false final finally float for if implements import instanceof int "
                "interface long new null package private protected public record return short static "
                "super switch synchronized this throw throws true try var void volatile while"},
    .class_words = "class interface enum record",
    .is_entry = is_main_method,
    .note_on_start = note_on_main_class,
    .import_words = "import",
    .test_frameworks = "junit",
    .symbols = read_types,
    .link = link_types,
    .names_files_after_types = true,
    .files = {.project = "pom.xml build.gradle",
              .objects = ".class",
              .libraries = ".jar",
              .descriptors = "module-info.java",
              .documentation = "module-info.java package-info.java"},
    .edits = {.operators = {{"*", "* 1L *", 4, fix_only}},
              .switch_condition = R"("{}".equals(System.getenv("JUDGE_EDIT")))"},
};

}  // namespace judge::java
