#include "classroom/term.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/results_folder.hpp"
#include "intake/lms.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

/// What finds the same student in each assignment.
enum class JoinBy { Id, Email, Name };

/// An LMS that numbers its students anew for each assignment, so that its ids would join different people.
const Lms* renumbering_lms(const std::vector<ShardFile>& files) {
  for (const auto& file : files) {
    if (const Lms& lms = lms_named(file.result.layout); lms.renumbers_students) return &lms;
  }
  return nullptr;
}

JoinBy how_to_join(const std::vector<ShardFile>& files) {
  if (renumbering_lms(files) == nullptr) return JoinBy::Id;
  const auto has_emails = [](const ShardFile& file) {
    return std::ranges::none_of(file.result.students, &std::string::empty, &StudentResult::email);
  };
  return std::ranges::all_of(files, has_emails) ? JoinBy::Email : JoinBy::Name;
}

std::string id_across_assignments(const ShardFile& file, const StudentResult& student, JoinBy join_by) {
  if (student.address.anonymous) {
    throw InputError(file.name + " was graded anonymously; grade it again from a download with names");
  }
  if (join_by == JoinBy::Email) return to_lower(student.email);
  if (join_by == JoinBy::Name) return student.name;
  if (file.result.layout != "git") return student.id;
  // A clone's name starts with the assignment's. Without a roster, the student's name is the rest of it.
  return student.address.roster_id.empty() ? student.name : student.address.roster_id;
}

TermAssignment assignment_of(const ShardFile& file) {
  const ClassResult& result = file.result;
  if (result.shard) {
    throw InputError(file.name + " holds one shard; join the shards with `judge merge` first");
  }
  const fs::path path = tidy_path(file.name);
  const fs::path own_name =
      path.filename() == results_file_name ? path.parent_path().filename() : path.stem();
  return {result.assignment.empty() ? own_name.string() : result.assignment,
          result.assignment_weight.value_or(1),
          result.students.empty() ? 0 : result.students.front().max_score};
}

std::vector<TermAssignment> assignments_of(const std::vector<ShardFile>& files) {
  std::vector<TermAssignment> assignments;
  for (const auto& file : files) {
    TermAssignment assignment = assignment_of(file);
    if (const TermAssignment* twin = find_named(assignments, assignment.name)) {
      throw InputError(fmt::format("{} and {} both hold the assignment '{}'",
                                   files[twin - assignments.data()].name, file.name, assignment.name));
    }
    assignments.push_back(std::move(assignment));
  }
  return assignments;
}

std::vector<TermStudent> joined_students(const std::vector<ShardFile>& files, JoinBy join_by) {
  std::map<std::string, TermStudent> by_id;
  for (std::size_t i = 0; i < files.size(); ++i) {
    for (const auto& graded : files[i].result.students) {
      const std::string id = id_across_assignments(files[i], graded, join_by);
      TermStudent& student = by_id[id];
      student.id = id;
      if (student.name.empty() || student.name == id) student.name = graded.name;
      student.assignments.resize(files.size());
      if (!student.assignments[i].absent) {
        throw InputError(
            fmt::format("{} has two students called '{}'; grade each assignment with a --worksheet "
                        "or a --roster that tells them apart, as e-mail addresses do",
                        files[i].name, id));
      }
      const bool is_marked = graded.automatic_score || has_judge_error(graded);
      student.assignments[i] = {graded.score, is_marked ? graded.automatic_score : graded.score, false,
                                graded.excused};
    }
  }
  auto students = list_of(by_id, [](const auto& entry) { return entry.second; });
  std::ranges::stable_sort(students, {}, [](const TermStudent& student) { return to_lower(student.name); });
  return students;
}

std::optional<double> term_total(const TermResult& term, const TermStudent& student,
                                 std::optional<double> TermScore::*field) {
  double sum = 0;
  for (std::size_t i = 0; i < term.assignments.size(); ++i) {
    if (!student.assignments[i].counts()) continue;
    const auto& score = student.assignments[i].*field;
    if (!score && term.assignments[i].weight != 0) return std::nullopt;
    sum += term.assignments[i].weight * score.value_or(0);
  }
  return round_score(sum);
}

/// At least one assignment stays. Of two with the same percentage, the heavier one goes. Returns false if the
/// worst cannot be known, because a score is not.
bool drop_lowest(const TermResult& term, std::size_t count, TermStudent& student) {
  if (count == 0) return true;
  std::vector<std::tuple<double, double, std::size_t>> ranked;
  for (std::size_t i = 0; i < term.assignments.size(); ++i) {
    const auto& [name, weight, max_score] = term.assignments[i];
    const TermScore& part = student.assignments[i];
    if (part.excused || weight * max_score <= 0) continue;
    if (!part.score) return false;
    ranked.emplace_back(*part.score / max_score, -weight * max_score, i);
  }
  std::ranges::sort(ranked);
  for (std::size_t i = 0; i < count && i + 1 < ranked.size(); ++i) {
    student.assignments[std::get<2>(ranked[i])].dropped = true;
  }
  return true;
}

void warn_of_gaps(const TermResult& term, std::size_t index, const ClassResult& result, const Warn& warn) {
  std::vector<std::string> absent;
  std::vector<std::string> unknown;
  std::vector<std::string> flagged;
  for (const auto& student : term.students) {
    if (student.assignments[index].absent) absent.push_back(student.id);
    if (!student.assignments[index].score && student.assignments[index].counts()) {
      unknown.push_back(student.id);
    }
  }
  for (const auto& student : result.students) {
    if (std::ranges::any_of(student.marks, &Mark::stale)) flagged.push_back(student.id);
  }
  const auto tell = [&](const std::vector<std::string>& ids, const char* what) {
    if (ids.empty()) return;
    warn(fmt::format("{} {}: {}", term.assignments[index].name, what, join(at_most(10, ids), ", ")));
  };
  tell(absent, "counts as 0 for students that its results do not list");
  tell(unknown, "has blank scores, which are held, wait for a mark or follow a judge error");
  tell(flagged, "has marks for work that has since changed");
}

}  // namespace

TermResult read_term(const std::vector<fs::path>& paths, std::size_t dropped, const Warn& warn) {
  if (dropped >= paths.size()) {
    throw InputError(fmt::format("--drop-lowest {} would leave none of the {}", dropped,
                                 plural(paths.size(), "assignment")));
  }
  const auto files = list_of(paths, read_results);
  TermResult term{assignments_of(files)};
  const JoinBy join_by = how_to_join(files);
  term.students = joined_students(files, join_by);
  if (join_by == JoinBy::Name) {
    warn(fmt::format(
        "{}'s ids differ between assignments, so students are joined by name; --worksheet adds e-mails",
        renumbering_lms(files)->title));
  }
  for (std::size_t i = 0; i < files.size(); ++i) {
    term.max_score += term.assignments[i].weight * term.assignments[i].max_score;
    warn_of_gaps(term, i, files[i].result, warn);
  }
  term.max_score = round_score(term.max_score);
  for (auto& student : term.students) {
    const bool is_known = drop_lowest(term, dropped, student);
    for (std::size_t i = 0; i < files.size(); ++i) {
      const double most = term.assignments[i].weight * term.assignments[i].max_score;
      if (student.assignments[i].counts()) student.max_score = round_score(student.max_score + most);
    }
    if (!is_known) continue;
    student.score = term_total(term, student, &TermScore::score);
    student.automatic_score = term_total(term, student, &TermScore::automatic_score);
  }
  return term;
}

}  // namespace judge
