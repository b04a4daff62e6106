#include <doctest/doctest.h>

#include "base/text.hpp"
#include "source/facts.hpp"
#include "source/imports.hpp"

namespace judge {
namespace {

/// The tokens, with a bar between each two.
std::string spelled(std::string_view text, Family family) {
  std::vector<std::string> texts;
  for (const Token& token : read_code(text, family).tokens) texts.emplace_back(token.text);
  return join(texts, "|");
}

/// Each import's name, after a sign for its kind: `#` include, `/` path, none for a module, `.` member.
std::string imported(std::string_view text, Family family) {
  constexpr std::array signs{"#", "/", "", "."};
  std::vector<std::string> names;
  for (const auto& [kind, name] : imports_of(read_code(text, family))) {
    names.push_back(signs.at(static_cast<std::size_t>(kind)) + std::string(name));
  }
  return join(names, " ");
}

TEST_CASE("each family has its own comments and literals") {
  CHECK(spelled("a /* b */ 1'000.5 '\"' // c \\\nd\nR\"(\")\" e", Family::Cpp) ==
        "a|1'000.5|'\"'|R\"(\")\"|e");
  CHECK(spelled("a // b # c\n\"\"\"d\n\"e\"\"\" f", Family::Python) == "a|/|/|b|\"\"\"d\n\"e\"\"\"|f");
  CHECK(spelled("a { b } (* c *) 'd\\' e", Family::Pascal) == "a|'d\\'|e");
  CHECK(spelled("f<'a>(&'a b, 'c', r#\"\"\"#)", Family::Rust) == "f|<|'|a|>|(|&|'|a|b|,|'c'|,|r#\"\"\"#|)");
  CHECK(spelled("`a\\` b", Family::Go) == "`a\\`|b");
  CHECK(spelled("`a\\`\n` b", Family::JavaScript) == "`a\\`\n`|b");
}

TEST_CASE("a token knows its kind and its place") {
  const Code code = read_code("/* a\n */ x = \"b\\\"\";\n  7 \"open\ny", Family::C);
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
  CHECK(imported("#include <a/b.h>\n # include \"c.h\"\n// #include <d>\nint import;", Family::C) ==
        "#a/b.h #c.h");
  CHECK(imported(
            "import a.b as c, d # it's\nfrom e import (f,\n  g)\nh = 'import i'\nyield from j\ntry: import k",
            Family::Python) == "a .b d e .f .g k");
  CHECK(imported("import a.B; class C {}", Family::Java) == "a .B");
  CHECK(imported("program p; USES\n  a,\n  b;\n{$I c.inc} {$i 'd.inc'} {$I+} x := y mod z", Family::Pascal) ==
        "a b #c.inc #d.inc");
  CHECK(imported("pub(crate) mod a;\nuse b;", Family::Rust) == "a");
  CHECK(imported("import (\n\"a\"\nb \"c\"\n)\nvar d = \"e\"", Family::Go) == "/a /c");
  CHECK(
      imported(
          "const a = require('./a').f('b');\nimport {\nc\n} from './d.js'\nif (require.main) Array.from('e')",
          Family::JavaScript) == "/./a /./d.js");
  CHECK(imported("local a = require \"b.c\"\n-- this uses d", Family::None) == "/b.c");
  CHECK(imported_stems(read_code("require('../lib/my-sum.js')", Family::JavaScript)).contains("my-sum"));
}

TEST_CASE("an entry point is code, not a comment or a call of a method") {
  const auto starts = [](std::string_view text, Family family) {
    return has_entry_point(text, {.family = family});
  };
  CHECK(starts("int main\n(void) {}", Family::C));
  CHECK_FALSE(starts("// main()\nint domain() { game.main(); puts(\"main()\"); }", Family::Cpp));
  CHECK(starts("if __name__=='__main__':", Family::Python));
  CHECK_FALSE(starts("# if __name__ == '__main__':\nmain()", Family::Python));
  CHECK(starts("static void main(String[] a)", Family::Java));
  CHECK(starts("PROGRAM sum;", Family::Pascal));
  CHECK(starts("fn main() {}", Family::Rust));
  CHECK(starts("func main() {}", Family::Go));
  CHECK(starts("fs.readFileSync(0)", Family::JavaScript));
  CHECK(starts("fs.readFileSync('/dev/stdin')", Family::JavaScript));
  CHECK_FALSE(starts("main()", Family::None));
}

TEST_CASE("a course's main_pattern replaces the family's entry point") {
  const Language language{.family = Family::Python, .main_pattern = "^# start"};
  CHECK(has_entry_point("x = 1\n# start here", language));
  CHECK_FALSE(has_entry_point("if __name__ == '__main__': pass", language));
}

TEST_CASE("Java's classes are found past comments, strings and nesting") {
  const JavaOutline outline = outline_java(R"(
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
