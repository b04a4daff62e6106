#include <doctest/doctest.h>

#include "base/text.hpp"
#include "intake/lms.hpp"
#include "support/rosters.hpp"

namespace judge {

TEST_CASE("the LMS with the surest sign is tried first") {
  std::vector<std::string> names;
  for (const Lms* lms : known_lmss()) {
    if (lms->download == Lms::Download::OwnNames) names.emplace_back(lms->name);
  }
  CHECK(join(names, " ") == "gradescope moodle toy brightspace blackboard canvas");
}

TEST_CASE("Canvas's row of points is no student") {
  const Roster roster = roster_of("Student,ID,Section\n    Points Possible,,\nÉlève B,7,\n");
  REQUIRE(roster.rows.size() == 1);
  CHECK(roster.rows[0].main_id() == "7");
  CHECK(roster.rows[0].name == "Élève B");
  CHECK(roster.warnings.empty());
}

TEST_CASE("an LMS's id columns rank among the common ones") {
  const Roster roster = roster_of(
      "Email,SIS Login ID,Username,SIS User ID,SID,OrgDefinedId,Canvas User ID,ID\nh,g,f,e,d,c,b,a\n");
  CHECK(join(roster.rows.at(0).ids, "") == "abcdefgh");
}

TEST_CASE("a name matches only where it is unique and the ids are of another kind") {
  CHECK(after_roster("moodle", {{"1", "Student A"}, {"2", "Student B"}},
                     "id,name\n2,\"A, Student\"\n1,Student C\n") ==
        "1=A, Student 2=Student B! roster:1=Student C ");
  CHECK(after_roster("moodle", {{"1", "Twin"}, {"2", "Twin"}}, "id,name\n8,Twin\n") ==
        "1=Twin! 2=Twin! roster:8=Twin ");
  CHECK(after_roster("canvas", {{"1", "a"}, {"2", "twin"}}, "id,name\n1,A\n3,Twin\n") ==
        "1=A 2=twin! 3=Twin ");
}

TEST_CASE("a name that Gradescope wrote as binary is decoded") {
  const TemporaryFolder folder;
  write_file(folder.path() / "submission_1/sum.py", "x");
  write_file(folder.path() / "submission_metadata.yml",
             "submission_1:\n  :submitters:\n  - :name: !binary |-\n      5a2m55Sf\n    :sid: 9\n");
  CHECK(read_class(folder.path(), {.problems = {{"sum"}}}).hand_ins.at(0).name == "学生");
}

}  // namespace judge
