#include "config/yaml/yaml.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "config/course_folder.hpp"

namespace judge {
namespace {

std::string yaml_error(const std::string& text) {
  return input_error_of([&] { Yaml::parse(text, "f"); });
}

TEST_CASE("scalars are taken as typed") {
  for (const std::string text :
       {"007", "1.10", "no", "null", "~", "1e3", "0x1F", "2026-03-01", "1_000", "NULL"}) {
    CHECK(Yaml::parse("in: " + text, "f").at("in").text() == text);
    CHECK(Yaml::parse("{é: 1, in: " + text + "}", "f").at("in").text() == text);
  }
}

TEST_CASE("an empty value is an error at its key, whatever follows") {
  for (const std::string rest : {"", "b: 1\n", "null: 1\n", "nullable: 1\n"}) {
    const Yaml root = Yaml::parse("x: 1\na:\n" + rest, "f");
    CHECK(input_error_of([&] { root.at("a").text(); }).starts_with("f:2:1: 'a' has an empty value"));
  }
}

TEST_CASE("mistakes in syntax get their place and a fix") {
  for (const auto& [text, start] : std::vector<std::pair<std::string, std::string>>{
           {"a: 1\nb: 2\na: 3\n", "f:3:1: the key 'a' is repeated (first on line 1)"},
           {"a:\n\tb: 1\n", "f:2:1: YAML cannot be indented with a tab"},
           {"a:\n  - b\n\t- c\n", "f:3:1: YAML cannot be indented with a tab"},
           {"a:\n  \tb: 1\n", "f:2:3: YAML cannot be indented with a tab"},
           {"a: 1\nb: \"x\nc: 2\n", "f:2:4: this quote is never closed"},
           {"a:\xC2\xA0x\nb: 2\n", "f:1:3: this is a no-break space"},
           {"```yaml\na: 1\n```\n", "f:1:1: this is a Markdown fence"},
           {"a: b: c\n", "f:1:5: unexpected ':'"},
           {"a: {b: gen {seed}}\n", "f:1:4: this bracket is not closed"},
           {"a: [1, 2\nb: 3\n", "f:1:4: this bracket is not closed"},
           {"a: *.in\n", "f:1:4: text that starts with * needs quotes"},
           {"a: !x\n", "f:1:4: text that starts with ! needs quotes"},
           {"a: \"C:\\data\"\n", "f:1:9: a backslash is special"},
           {"a: 1\n---\nb: 2\n", "f:3:1: only one YAML document"},
           {"a: &x [*x]\n", "f:1:8: an alias cannot be used inside"},
           {"a: \x04\n", "f:1:4: a control character"},
           {",\n", "f:1:1: not one YAML document"}}) {
    const std::string error = yaml_error(text);
    CHECK_MESSAGE(error.starts_with(start), error);
  }
}

TEST_CASE("a tab inside a block of text is data") {
  CHECK(Yaml::parse("a: |\n  1\t2\n  \t3\nb: 1\n", "f").at("a").text() == "1\t2\n\t3\n");
}

TEST_CASE("size, depth and aliases are limited") {
  CHECK(has_text(yaml_error("a: " + std::string(largest_yaml_file, 'x')), "larger than 4 MiB"));
  CHECK(has_text(yaml_error(std::string(40, '[') + std::string(40, ']')), "more than 32 levels"));
  CHECK(has_text(yaml_error(std::string(200'000, '[')), "more than 32 levels"));
  std::string bomb = "a0: &a0 [x]\n";
  for (int level = 1; level < 80; ++level) {
    bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", level, level - 1);
  }
  CHECK(has_text(yaml_error(bomb), "the aliases (*name) expand"));
  CHECK(Yaml::parse("a: &n 5\nb: *n\n", "f").at("b").integer(0, 9) == 5);
}

TEST_CASE("words are split as a shell would") {
  CHECK(split_like_shell(R"( a 'b c' "d\"e" f\ g "" )") ==
        std::vector<std::string>{"a", "b c", "d\"e", "f g", ""});
  CHECK(split_like_shell(R"('\d+' "it's" "a\nb" -DX='"a"')") ==
        std::vector<std::string>{"\\d+", "it's", "a\\nb", "-DX=\"a\""});
  CHECK(split_like_shell("a\nb") == std::vector<std::string>{"a", "b"});
  CHECK(!split_like_shell("a 'b"));
}

}  // namespace
}  // namespace judge
