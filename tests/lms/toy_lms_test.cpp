// An LMS that only this file knows, to prove that a new one needs no change anywhere else.

#include <doctest/doctest.h>

#include "base/text.hpp"
#include "classroom/class_output.hpp"
#include "classroom/gradebook_export.hpp"
#include "report/gradebook.hpp"

namespace judge::toy {
namespace {

/// Its download names each file `toy~<pupil>~<file>`, and its export has the columns `Pupil` and `Mark:
/// <title>`.
struct Toy : Lms {
  Toy()
      : Lms({.name = "toy",
             .title = "Toy",
             .download = Download::OwnNames,
             .detection_order = 25,
             .roster_headers = {{RosterColumn::Id, "pupil"}},
             .roster_summary = "toymaximum",
             .gradebook = Gradebook::Import,
             .takes_feedback_zip = true}) {}

  static bool is_own(std::string_view entry) {
    return entry.starts_with("toy~") && split(entry, '~').size() == 3;
  }

  std::size_t count_own_entries(const FolderListing& folder) const override { return folder.count(is_own); }

  std::optional<Layout> sort(const Container&, std::vector<Entry>& entries,
                             const IntakeOptions&) const override {
    Layout layout;
    for (const auto& entry : entries) {
      if (!is_own(entry.name)) {
        layout.strays.push_back(entry);
        continue;
      }
      const auto parts = split(entry.name, '~');
      const std::string pupil(parts[1]);
      layout.give(pupil, entry, parts[2]);
      layout.bundles[pupil].hand_in.address.feedback_entry = "for-" + pupil + ".html";
    }
    return layout;
  }

  std::string gradebook_import(const GradebookRequest& request,
                               const std::vector<Roster>& rosters) const override {
    const auto title_of = [](std::string_view header) {
      return header.starts_with("Mark: ") ? header.substr(6) : "";
    };
    const std::size_t column = assignment_column(rosters.at(0), request, title_of).value_or(0);
    std::string text;
    for (const auto& student : request.result.students) {
      const HeldMark held{std::string(row_with_id(rosters[0], student.id)->cell(column))};
      if (const auto mark = request.upload.mark_for(student, held, {.points = 10})) {
        text += csv_line({student.id, *mark});
      }
    }
    return text;
  }
};

const LmsRegistration<Toy> registration;

/// Gives each hand-in half of the points.
ClassResult graded(const ClassIntake& intake) {
  ClassResult result{.layout = intake.layout, .problems = {{.id = "sum", .max_score = 100}}};
  for (const auto& hand_in : intake.hand_ins) {
    result.students.push_back(
        {.id = hand_in.id,
         .name = hand_in.name,
         .feedback_file = hand_in.id,
         .raw_score = 50,
         .penalty = 0,
         .score = 50,
         .max_score = 100,
         .results = {{.problem = "sum", .verdict = Verdict::WA, .score = 50, .max_score = 100}},
         .submissions = {Submission()},
         .absent = !hand_in.present,
         .address = hand_in.address});
  }
  return result;
}

}  // namespace

TEST_CASE("an LMS that one file registers serves a class from download to upload") {
  CHECK(contains(layout_names(), "toy"));
  const TemporaryFolder folder;
  const fs::path& top = folder.path();
  for (const char* name : {"toy~p1~sum.py", "toy~p2~sum.py", "index.html"}) {
    write_file(top / "class/all" / name, "x");
  }
  write_file(top / "export.csv", "Pupil,Name,Mark: sum\nToy maximum,,10\np1,Ann,\np2,Bob,9\np3,Cy,\n");

  const Language python{.id = "python", .extensions = {".py"}, .run = {"{main}"}};
  ClassIntake intake = read_class(top / "class", {{python}, {{"sum"}}});
  CHECK(intake.layout == "toy");
  REQUIRE(intake.hand_ins.size() == 2);
  CHECK(intake.hand_ins[0].programs.at(0).value_or(Program()).files.at(0).name == "sum.py");
  CHECK(intake.ignored.at(0).path == "all/index.html");

  const Warn no_warning = [](const std::string& warning) { FAIL(warning); };
  ClassOutput output({.out = top / "out", .rosters = {top / "export.csv"}}, "toy", false, no_warning);
  output.identify_students(intake, TimesMatter::No);
  const auto who = [](const HandIn& one) { return one.id + "=" + one.name; };
  CHECK(join(list_of(intake.hand_ins, who), " ") == "p1=Ann p2=Bob p3=Cy");

  ClassResult result = graded(intake);
  std::string gradebook;
  output.deliver(
      result, Style(), [](const std::string&) {},
      [&](std::string_view text) {
        gradebook += text;
        return true;
      });
  // Bob keeps the mark that a person gave, and Cy is not in the download.
  CHECK(gradebook == "p1,5\n");

  ListAllowance allowance{10};
  const auto entries = Container(top / "out/feedback.zip").list(allowance);
  CHECK(join(list_of(entries, &Entry::path), " ") == "for-p1.html for-p2.html");
}

}  // namespace judge::toy
