#include "intake/roster.hpp"

#include <doctest/doctest.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "support/rosters.hpp"

namespace judge {
namespace {

std::string refusal_of_roster(std::string_view bytes) {
  try {
    roster_of(bytes);
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

std::string as_utf16(std::u16string_view text) {
  return {reinterpret_cast<const char*>(text.data()), text.size() * 2};
}

}  // namespace

TEST_CASE("a roster is read as spreadsheets save it") {
  for (const std::string& bytes : std::vector<std::string>{
           "id,name\n7,Élève B\n",
           "```\n（id）,name\n7,Élève B\nTotal,1\n```\n",
           "\xEF\xBB\xBFID;Name\r\n7;Élève B\r\n;\r\n",
           "sep=;\nStudent ID;Full Name\n7;Élève B",
           "Students, spring term\n\nname\t Student_Id \n\n\"Élève B\"\t7.0\n",
           "Name,,\n,,\n,Last Name,First Name,SID\n,B,Élève,\"=\"\"7\"\"\"\n",
           "id|name\r7|Élève B\r7|Élève B\r",
           as_utf16(u"\uFEFFid\tname\r\n7\tÉlève B\r\n"),
       }) {
    CAPTURE(bytes);
    const Roster roster = roster_of(bytes);
    REQUIRE(roster.rows.size() == 1);
    CHECK(roster.rows[0].ids.front() == "7");
    CHECK(roster.rows[0].name == "Élève B");
    CHECK(roster.warnings.empty());
  }
}

TEST_CASE("a roster that is not UTF-8 is read in the stated encoding, and refused without one") {
  const std::string gbk = "\xD1\xA7\xBA\xC5,\xD0\xD5\xC3\xFB\n7,\xD1\xA7\xC9\xFA\n";
  CHECK(has_text(refusal_of_roster("id,name\n7,\xC9l\xE8ve B"), "roster.csv:2:3: this text is not UTF-8"));
  CHECK(has_text(refusal_of_roster(gbk), "state its 'encoding'"));
  state_encoding("gbk");
  CHECK(roster_of(gbk).rows.at(0).name == "学生");
  state_encoding("windows-1252");
  CHECK(roster_of("id,name\n7,\xC9l\xE8ve B").rows.at(0).name == "Élève B");
  state_encoding("");
}

TEST_CASE("a quote inside a name does not swallow the next rows") {
  const Roster roster = roster_of("id,name\n1,\"Bob\" Smith\n2,Ann \"A\" Lee\n3, \"Doe, J\"\n");
  REQUIRE(roster.rows.size() == 3);
  CHECK(roster.rows[0].name == "Bob Smith");
  CHECK(roster.rows[1].name == "Ann \"A\" Lee");
  CHECK(roster.rows[2].name == "Doe, J");
}

TEST_CASE("one clear date settles a roster's column") {
  CHECK(roster_of("id,submitted\n1,03/04/2026 0:00\n2,13/04/2026 0:00\n").rows.at(0).time ==
        WrittenTime{2026, 4, 3});
  CHECK(roster_of("id,submitted\n1,03/04/2026 0:00\n2,03/14/2026 0:00\n").rows.at(0).time ==
        WrittenTime{2026, 3, 4});
  CHECK(!parse_roster("id,submitted\n1,03/04/2026\n", "roster.csv", TimesMatter::No).rows.at(0).time);
}

TEST_CASE("a wrong roster is refused with its line") {
  CHECK(has_text(refusal_of_roster("id,submitted\n1,03/04/2026 0:00\n"),
                 "roster.csv:2:2: '03/04/2026 0:00' is not"));
  CHECK(has_text(refusal_of_roster("id,name\n1,a\n1,b\n"), "roster.csv:3:1: the id '1' is on line 2 too"));
  CHECK(has_text(refusal_of_roster("id,name\n1,\"a\n2,b\n"), "roster.csv:2:1: a quote"));
  CHECK(has_text(refusal_of_roster("id,name\n2.02E+11,a\n"), "rounded"));
  CHECK(has_text(refusal_of_roster("id,late\n1,maybe\n"), "yes or no"));
  CHECK(has_text(refusal_of_roster("1,a\n2,b\n"), "no row names the columns"));
  CHECK(has_text(refusal_of_roster("id,name\n"), "lists no student"));
  CHECK(has_text(refusal_of_roster("PK\x03\x04"), "save it as CSV"));
}

TEST_CASE("hand-ins find their row by any id") {
  CHECK(after_roster("folders", {{"007"}, {"LOGIN8"}, {"9"}}, "id,login,name\n7,,A\n8,login8,B\n10,,C\n") ==
        "007=A LOGIN8=B 9=! 10=C ");
  CHECK(after_roster("git", {{"hw-1-a-b"}, {"hw-1-b"}}, "github,name\nb,B\na-b,AB\n") ==
        "hw-1-a-b=AB hw-1-b=B ");
}

}  // namespace judge
