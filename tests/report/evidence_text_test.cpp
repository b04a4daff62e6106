#include "report/text/evidence.hpp"

#include <doctest/doctest.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/text/listing.hpp"
#include "report/text/result.hpp"

namespace judge {
namespace {

std::string listed(std::string_view text, std::optional<std::size_t> mark = {}, std::size_t most_lines = 4) {
  Excerpt excerpt = whole_excerpt(text);
  excerpt.mark = mark;
  return Listing({}).excerpt(excerpt, most_lines);
}

TEST_CASE("a listing shows what is invisible") {
  CHECK(listed("a b  \n") == "    1 | a b··\n");
  CHECK(listed("a\tb\r\n") == "    1 | a\\tb\\r\n");
  CHECK(listed("1\u00a0"
               "2\x1b\xff") == "    1 | 1\\u00a02\\x1b\\xff\n");
  CHECK(listed("") == "        (nothing)\n");
  CHECK(listed("1  2\n", 2) == "    1 | 1··2\n      |   ^\n");
}

TEST_CASE("the caret stands under the first difference") {
  CHECK(listed("虫食算\n", 6) == "    1 | 虫食算\n      |     ^^\n");
  CHECK(listed("\t5\n", 1) == "    1 | \\t5\n      |   ^\n");
  CHECK(listed("12\n", 2) == "    1 | 12\n      |   ^ the line ends here\n");
  CHECK(listed("12\n", 3) == "    1 | 12\n    2 |\n      | ^ it ends here\n");
}

TEST_CASE("a long text is shown around its mark") {
  CHECK(listed("a\nb\nc\nd\ne\nf\ng\nh\n", 10) ==
        "    4 | d\n    5 | e\n    6 | f\n      | ^\n    7 | g\n        ... (16 B in all)\n");
}

TEST_CASE("a long line fits the terminal wherever its mark is") {
  for (std::size_t mark = 0; mark < 200; ++mark) {
    std::string line(200, 'a');
    line[mark] = 'X';
    const std::string listing = listed(line, mark);
    const auto lines = split_lines(listing);
    REQUIRE(lines.size() == 2);
    CHECK(display_width(lines[0]) <= 80);
    CHECK(lines[0].find('X') == lines[1].find('^'));
  }
}

TEST_CASE("a finding quotes its line without the indentation") {
  const Finding finding{.message = Wording{"too-far", "Too far."},
                        .file = "a\x1b.c",
                        .line = 7,
                        .column = 4,
                        .source_line = "\t\ta[9] = 1;"};
  CHECK(findings_text({finding}, {}) == "  a\\x1b.c:7\n  Too far.\n    7 | a[9] = 1;\n      |  ^\n");
}

TEST_CASE("a CI runner finds no command in what a submission printed") {
  CHECK(listed("##[error]x") == "    1 | ##\\x5berror]x\n");
  CHECK(message_text("a ##[x]\n ::error::b", {}) == "  a ##\\x5bx]\n   \\x3a:error::b\n");
}

TEST_CASE("colour adds nothing but colour") {
  Evidence evidence{whole_excerpt("1 2 \n"), whole_excerpt("3\n"), whole_excerpt("4\t\n"), "oops"};
  evidence.output.mark = 0;
  std::string coloured = evidence_text(evidence, {.colour = true});
  REQUIRE(has_text(coloured, "\x1b["));
  for (auto at = coloured.find('\x1b'); at != std::string::npos; at = coloured.find('\x1b')) {
    coloured.erase(at, coloured.find('m', at) + 1 - at);
  }
  CHECK(coloured == evidence_text(evidence, {}));
}

TEST_CASE("a close timing is said") {
  const Result result{.verdict = Verdict::AC,
                      .groups = {{"tests"}},
                      .tests = {{.name = "slow", .verdict = Verdict::AC, .close = true, .cpu = 950ms}}};
  CHECK(has_text(summary_text(result, {}, Detail::Groups),
                 "Close to the time limit, so run again alone: slow (950 ms)"));
}

}  // namespace
}  // namespace judge
