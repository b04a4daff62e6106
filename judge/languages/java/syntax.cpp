#include "base/text.hpp"
#include "languages/java/classes.hpp"
#include "languages/java/parts.hpp"
#include "source/file_names.hpp"
#include "source/source.hpp"

namespace judge::java {
namespace {

constexpr Wording class_started{"main-class-chosen",
                                "Of the classes with a main method in {file}, {class} was started."};
constexpr Wording class_guessed{class_started.kind, class_started.sentence,
                                "If another class is the program, run that by hand and mark it."};

/// A `main` with other parameters than none, or one array of strings, is an ordinary method.
bool is_main_method(const Outline& code, std::size_t at) {
  if (!code.is(at, "main") || !code.is(at + 1, "(") || !code.is(at - 1, "void")) return false;
  const std::size_t type = code.next_of(at + 2, "String");
  const bool is_array = code.is_any(type + 1, "[ . ...") || code.is(type + 2, "[");
  return code.is(at + 2, ")") ||
         (code.is(type, "String") && is_array && !code.is(code.next_of(at + 2, ","), ","));
}

std::optional<Note> note_on_main_class(const Source& start) {
  const JavaOutline outline = outline_java(start.text.view(), stem_of(start.name));
  if (outline.main_count < 2) return std::nullopt;
  return Note{outline.is_guess ? Note::Level::Flag : Note::Level::Info,
              "",
              {outline.is_guess ? class_guessed : class_started,
               {{"file", start.name}, {"class", outline.main_class}}}};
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
    .joining = Joining::Names,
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
