#include <doctest/doctest.h>

#include "base/match.hpp"
#include "base/text.hpp"
#include "diagnosis/code_scanner.hpp"
#include "diagnosis/hint.hpp"
#include "diagnosis/rewording.hpp"
#include "languages/java/finding_wording.hpp"
#include "languages/javascript/finding_wording.hpp"
#include "languages/native/faults.hpp"
#include "languages/native/finding_wording.hpp"
#include "languages/python/finding_wording.hpp"
#include "languages/python/traceback.hpp"

namespace judge {
namespace {

using native::Fault;
using native::sanitizer_fault;
using native::valgrind_fault;

StudentCode code_of(std::string_view family, const std::string& name,
                    const char* text = "one\ntwo\nthree\n") {
  return {Problem{}, Program{.files = {{name, text}}}, "", support_named(family)};
}

std::string kind_of(std::string_view expected, std::string_view output) {
  const Hint hint = output_hint({"", expected, output}, code_of("cpp", "a.cpp"));
  return hint.findings.empty() ? "" : hint.findings[0].message.kind;
}

TEST_CASE("a pattern's gaps take as little as they can, except at its ends") {
  using Values = std::vector<std::string_view>;
  CHECK(match("at index 3 of 4 of 5", "index {} of {}") == Values{"3", "4 of 5"});
  CHECK(match("a.c:1: error: x", "{}: error") == Values{"a.c:1"});
  CHECK(match("anything", "") == Values{});
  CHECK_FALSE(match("of 4 index 3", "index {} of {}"));
}

TEST_CASE("a named gap becomes a value, and other braces are only text") {
  constexpr Rewording rows[] = {{"'{' {} before {token}", {"kind", "{{ {token}"}}};
  const Message found = reworded(rows, "first\n'{' comes before x");
  CHECK(found.values == std::vector<MessageValue>{{"token", "x"}});
  CHECK(found.text == "{ x");
  CHECK_FALSE(reworded(rows, "'}' comes before x"));
}

TEST_CASE("every row of a language's tables can be worded") {
  for (const auto table : std::initializer_list<std::span<const Rewording>>{
           native::advice::compile_errors, native::advice::bug_warnings, native::advice::faults,
           python::advice::compile_errors, python::advice::exceptions, python::advice::traced,
           java::advice::compile_errors, java::advice::exceptions, javascript::advice::exceptions}) {
    // A pattern matches its own text, and a sentence that names a value without a gap would throw.
    for (const Rewording& row : table) CHECK(reworded({&row, 1}, row.pattern, row.in_code).is(row.wording));
  }
}

TEST_CASE("a place may have a column, and a colon in its path") {
  const CodePlace place = parse_place("a:b.c:12:5").value_or(CodePlace{});
  CHECK((place.path == "a:b.c" && place.line == 12 && place.column == 5));
  CHECK_FALSE(parse_place("<null>:0"));
  CHECK_FALSE(parse_place("collect2"));
}

TEST_CASE("a library's file is not the student's, even under the same name") {
  const StudentCode code = code_of("c", "abort.c");
  CHECK(code.owns({"/box/work/./abort.c"}));
  CHECK_FALSE(code.owns({"stdlib/abort.c"}));
  CHECK_FALSE(code.owns({"/usr/include/abort.c"}));
  CHECK_FALSE(code_of("python", "random.py").owns({"/usr/lib/python3.11/random.py"}));
}

TEST_CASE("a file that the problem provides is never quoted") {
  const Problem problem{.provided = {{"python", {{"grader.py", "secret"}}}}};
  const StudentCode code(problem, {.files = {{"mine.py", "pass"}}}, "python", support_named("python"));
  CHECK_FALSE(code.owns({"../program/grader.py", 1}));
}

TEST_CASE("the scanner leaves out comments and what may not be compiled") {
  const auto lines =
      scan_code("a /* b\nc */ d(\"e\\\"f\"); // g\n#if X\nh\n#else\ni\n#endif\nj", support_named("cpp"));
  std::string code;
  for (const auto& line : lines) code += replace_all(line.code, " ", "");
  CHECK(code == "ad(\");j");
  CHECK(lines[1].literals == std::vector<std::string>{"e\\\"f"});
}

TEST_CASE("the first error of each compiler is found") {
  struct Case {
    const char* family;
    const char* file;
    const char* output;
  };
  for (const auto& [family, file, output] : {
           Case{"c", "a.c",
                "a.c:1:1: warning: w\n    1 | x: error: y\na.c:2:1: error: bad\na.c:3:1: error: e"},
           Case{"java", "a.java", "a.java:2: error: bad\ntwo\n^\n1 error"},
           Case{"rust", "a.rs", "warning: w\n --> a.rs:1:1\nerror[E0425]: bad\n --> a.rs:2:1\n"},
           Case{"go", "a.go", "# command-line-arguments\n./a.go:2:1: bad\n"},
           Case{"pascal", "a.pas", "a.pas(1,1) Warning: w\na.pas(2,1) Error: bad\n"},
           Case{"javascript", "a.js", "/box/work/a.js:2\ntwo\n^\n\nSyntaxError: bad\n"},
       }) {
    const Hint hint = first_error_hint(output, code_of(family, file));
    REQUIRE(hint.findings.size() == 1);
    CHECK(hint.findings[0].message.value("error").ends_with("bad"));
    CHECK(hint.findings[0].source_line == "two");
  }
}

TEST_CASE("GCC's columns count a tab as up to eight, and a wide character as two") {
  const Hint hint = first_error_hint("a.c:1:16: error: bad", code_of("c", "a.c", "\t/*算*/ x"));
  CHECK(hint.findings.at(0).column == 10);
}

TEST_CASE("of chained Python exceptions the last one counts") {
  const auto trace = python::traceback_in(
                         "  File \"../program/a.py\", line 1, in f\nKeyError: 1\n\nDuring handling...\n\n"
                         "  File \"../program/a.py\", line 3, in <module>\n  File \"../program/a.py\", line "
                         "2, in f\nValueError: x\n",
                         code_of("python", "a.py"))
                         .value_or(Trace{});
  CHECK(trace.exception == "ValueError: x");
  REQUIRE(trace.frames.size() == 2);
  CHECK(trace.frames[0].line == 2);
}

TEST_CASE("a sanitizer's report counts only if it reaches the student's code") {
  const StudentCode code = code_of("c", "a.c");
  const std::string report = "ERROR: AddressSanitizer: heap-use-after-free\nframe 0 at /usr/include/x.h:9\n";
  CHECK_FALSE(sanitizer_fault(report + "freed by:\nframe 0 at /box/work/a.c:1\n", code));
  CHECK(sanitizer_fault(report + "frame 1 at /box/work/a.c:2\n", code).value_or(Fault{}).frames.at(0).line ==
        2);
  CHECK_FALSE(valgrind_fault("<error><what>cut off", code));
}

TEST_CASE("a hint about the output must hold for all of it") {
  CHECK(kind_of("1\n2\n", "1.0\n2.0\n") == "written-as-real");
  CHECK(kind_of("1\n2\n", "1.0\n3.0\n").empty());
  CHECK(kind_of("4294967297\n", "1\n") == "wrapped-around");
  CHECK(kind_of("4294967297\n", "2\n").empty());
  CHECK(kind_of("123\n", "12\n").empty());
  CHECK(kind_of("90071992547409931\n", "90071992547409930\n").empty());
  CHECK(kind_of("YES\n", "yes\n").empty());
}

}  // namespace
}  // namespace judge
