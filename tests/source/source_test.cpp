#include <doctest/doctest.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "languages/java/classes.hpp"
#include "source/facts.hpp"
#include "source/imports.hpp"

namespace judge {
namespace {

/// The tokens, with a bar between each two.
std::string spelled(std::string_view text, std::string_view family) {
  std::vector<std::string> texts;
  for (const Token& token : read_code(text, support_named(family)).tokens) texts.emplace_back(token.text);
  return join(texts, "|");
}

/// Each import's name, after a sign for its kind: `#` include, `/` path, none for a module, `.` member.
std::string imported(std::string_view text, std::string_view family) {
  constexpr std::array signs{"#", "/", "", "."};
  std::vector<std::string> names;
  for (const auto& [kind, name] : imports_of(read_code(text, support_named(family)))) {
    names.push_back(signs.at(static_cast<std::size_t>(kind)) + std::string(name));
  }
  return join(names, " ");
}

TEST_CASE("each family has its own comments and literals") {
  CHECK(spelled("a /* b */ 1'000.5 '\"' // c \\\nd\nR\"(\")\" e", "cpp") == "a|1'000.5|'\"'|R\"(\")\"|e");
  CHECK(spelled("a // b # c\n\"\"\"d\n\"e\"\"\" f", "python") == "a|/|/|b|\"\"\"d\n\"e\"\"\"|f");
  CHECK(spelled("a { b } (* c *) 'd\\' e", "pascal") == "a|'d\\'|e");
  CHECK(spelled("f<'a>(&'a b, 'c', r#\"\"\"#)", "rust") == "f|<|'|a|>|(|&|'|a|b|,|'c'|,|r#\"\"\"#|)");
  CHECK(spelled("`a\\` b", "go") == "`a\\`|b");
  CHECK(spelled("`a\\`\n` b", "javascript") == "`a\\`\n`|b");
}

TEST_CASE("a token knows its kind and its place") {
  const Code code = read_code("/* a\n */ x = \"b\\\"\";\n  7 \"open\ny", support_named("c"));
  REQUIRE(code.tokens.size() == 7);
  CHECK(code.comments.at(0).content == " a\n ");
  CHECK(
      (code[0].kind == Token::Kind::Name && code[0].line == 2 && code[0].offset == 9 && code[0].starts_line));
  CHECK((code[1].kind == Token::Kind::Symbol && !code[1].starts_line));
  CHECK((code[2].kind == Token::Kind::Literal && code[2].content == "b\\\""));
  CHECK((code[4].kind == Token::Kind::Number && code[4].line == 3));
  CHECK(code[5].kind == Token::Kind::Unclosed);
  CHECK((code.is(6, "y") && code[6].line == 4 && code[7].text.empty()));
}

TEST_CASE("imports are read in each family's way, and never from comments or strings") {
  CHECK(imported("#include <a/b.h>\n # include \"c.h\"\n// #include <d>\nint import;", "c") == "#a/b.h #c.h");
  CHECK(imported(
            "import a.b as c, d # it's\nfrom e import (f,\n  g)\nh = 'import i'\nyield from j\ntry: import k",
            "python") == "a .b d e .f .g k");
  CHECK(imported("import a.B; class C {}", "java") == "a .B");
  CHECK(imported("program p; USES\n  a,\n  b;\n{$I c.inc} {$i 'd.inc'} {$I+} x := y mod z", "pascal") ==
        "a b #c.inc #d.inc");
  CHECK(imported("pub(crate) mod a;\nuse b;", "rust") == "a");
  CHECK(imported("import (\n\"a\"\nb \"c\"\n)\nvar d = \"e\"", "go") == "/a /c");
  CHECK(
      imported(
          "const a = require('./a').f('b');\nimport {\nc\n} from './d.js'\nif (require.main) Array.from('e')",
          "javascript") == "/./a /./d.js");
  CHECK(imported("local a = require \"b.c\"\n-- this uses d", "none") == "/b.c");
  CHECK(imported_stems(read_code("require('../lib/my-sum.js')", support_named("javascript")))
            .contains("my-sum"));
}

TEST_CASE("an entry point is code, not a comment or a call of a method") {
  const auto starts = [](std::string_view text, std::string_view family) {
    return has_entry_point(Outline(text, support_named(family)), {});
  };
  CHECK(starts("int main\n(void) {}", "c"));
  CHECK_FALSE(starts("// main()\nint domain() { game.main(); puts(\"main()\"); }", "cpp"));
  CHECK(starts("if __name__=='__main__':", "python"));
  CHECK_FALSE(starts("# if __name__ == '__main__':\nmain()", "python"));
  CHECK(starts("static void main(String[] a)", "java"));
  CHECK(starts("PROGRAM sum;", "pascal"));
  CHECK(starts("fn main() {}", "rust"));
  CHECK(starts("func main() {}", "go"));
  CHECK(starts("fs.readFileSync(0)", "javascript"));
  CHECK(starts("fs.readFileSync('/dev/stdin')", "javascript"));
  CHECK_FALSE(starts("main()", "none"));
}

TEST_CASE("a course's main_pattern replaces the family's entry point") {
  const auto starts = [](std::string_view text, const char* pattern) {
    return has_entry_point(Outline(text, support_named("python")), {.id = "snake", .main_pattern = pattern});
  };
  CHECK(starts("x = 1\n# start here \xff", "^# start"));
  CHECK_FALSE(starts("if __name__ == '__main__': pass", "^# start"));
  CHECK_THROWS_WITH_AS(starts("", "main("), doctest::Contains("'main_pattern' of the language snake"),
                       InputError);
}

TEST_CASE("code in a literal's placeholders is found") {
  const auto starts = [](std::string_view text, std::string_view family) {
    const Code code = read_code(text, support_named(family));
    return code.syntax->placeholders(code, 1);
  };
  CHECK(starts("f'{{a}} {b} {c'", "python") == std::vector<std::size_t>{8, 12});
  CHECK(starts("f '{a}'", "python").empty());
  CHECK(starts("f`{a} ${b}`", "javascript") == std::vector<std::size_t>{7});
  CHECK(starts("f'${a}'", "javascript").empty());
}

TEST_CASE("Java's classes are found past comments, strings and nesting") {
  const auto outline = java::outline_java(R"(
      package edu.course; // public class Wrong {
      class Helper { String s = "class X { void main("; Object o = Helper.class; }
      public final class Outer { public static class Inner { public static void main(String[] a) {} } })");
  CHECK(outline.public_class == "Outer");
  CHECK(outline.main_class == "edu.course.Outer$Inner");
}

TEST_CASE("a Python file that declares its encoding keeps it") {
  CHECK(decode_source("# coding: gbk\r\n'\xd7\xf7'") == "# coding: gbk\n'\xd7\xf7'");
  CHECK(decode_source("'\xd7\xf7'\r\n") == "'\xd7\xf7'\n");
}

}  // namespace
}  // namespace judge
