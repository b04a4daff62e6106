#include "kinds/suite_report.hpp"

#include <doctest/doctest.h>

#include "base/text.hpp"
#include "kinds/case_listing.hpp"
#include "kinds/shell_scan.hpp"

namespace judge {
namespace {

/// Each case as its id, its outcome's letter and its details.
std::string summary_of(std::string_view report) {
  const std::string listing = case_listing(read_suite_report(report));
  const auto line = [&](const UnitCase& one) {
    const ListedCase found = find_in_listing(listing, one.id).value();
    return std::string(
        trim(one.id + " " + static_cast<char>(found.outcome) + " " + std::string(found.details)));
  };
  return join(list_of(cases_in_listing(listing), line), " | ");
}

TEST_CASE("TAP is read among other output, however it was saved") {
  CHECK(
      summary_of("\xEF\xBB\xBFok 1 - a\r\nokay\r\n<b>\r\nnot ok 2 b\r\n# got 3\r\n1..2\r\n# failed 1\r\n") ==
      "a P | b F got 3");
  CHECK(summary_of("ok\nnot ok 2\nok 3 2nd try # time=4ms\nok 4 - a \\# b #2") ==
        "1 P | 2 F | 2nd try P | a # b #2 P");
  CHECK(summary_of("ok 1 a # skip slow\nnot ok 2 b # TODO\nBail out!\nok 3 c") == "a S | b S");
  CHECK(summary_of("ok - same\nnot ok - same") == "same #1 P | same #2 F");
}

TEST_CASE("a block of YAML explains a failure, and holds no test") {
  CHECK(summary_of(
            "not ok 1 a\n  ---\n  duration_ms: 3\n  error: |-\n    bad\n    ok 7\n  stack: |-\n    at x\n"
            "  actual: 2\n  ...\nok 2 b") == "a F bad; ok 7; actual: 2 | b P");
}

TEST_CASE("a test stands for its subtests, which share a failure of its own") {
  const std::string start = "# Subtest: /box/work/t\n    ok 1 - a\n";
  CHECK(summary_of(start + "    not ok 2 - b\nnot ok 1 - t\nok 2 - u") == "t.a P | t.b F | u P");
  CHECK(summary_of(start + "not ok 1 - t\n# hook failed") == "t.a F hook failed");
  CHECK(summary_of(start) == "t.a P");
}

TEST_CASE("XML is read at any depth") {
  CHECK(summary_of(R"(<testsuites><testsuite><testsuite>
      <testcase classname="C" name="a"><system-out>noise</system-out></testcase>
      <testcase name="b"><error type="Oops" message="x">Oops: x
          at b</error></testcase>
      <testcase name="c"><failure/><system-out><![CDATA[]]><![CDATA[left]]></system-out></testcase>
      <testcase name="d" status="notrun"/></testsuite></testsuite></testsuites>)") ==
        "C.a P | b E Oops: x | c F left | d S");
  CHECK(has_text(read_suite_report("<testsuite><testcase name='a'>").fault, "at byte"));
}

TEST_CASE("only what a line surely starts counts as one of its programs") {
  const auto started = [](std::string_view line) { return join(programs_started_by(line), " "); };
  CHECK(started("A=1 one 'a; b' <in 2>&1 | two && ./own; echo $(three x) # four") == "one two three");
  CHECK(started("if ! one; then timeout 5 two; fi; for x in a b; do /opt/three \"$x\"; done") ==
        "one timeout two /opt/three");
  CHECK(started("xargs -I X one X; $TOOL; bin/own") == "xargs");
  for (const char* rest : {". ./lib.sh; own", "own() { :; }; own", "PATH=. own", "case a in own) :;; esac"}) {
    CHECK(started(std::string("one; ") + rest) == "one");
  }
  CHECK(started("one <<END\nown\nEND") == "one");
}

}  // namespace
}  // namespace judge
