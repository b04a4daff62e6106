#include "classroom/class_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/hash.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/attachments.hpp"
#include "classroom/wording.hpp"
#include "grading/doubts.hpp"
#include "grading/evidence.hpp"
#include "grading/scoring.hpp"
#include "grading/test_fingerprint.hpp"
#include "grading/wording.hpp"
#include "intake/lms.hpp"

namespace judge {
namespace {

Submission submission_of(const std::optional<Program>& program) {
  if (!program) return {};
  auto contents = list_of(program->files, [](const SourceFile& file) { return file.content.digest(); });
  std::ranges::sort(contents);
  Submission submission{Hasher().add(contents).digest(), program->files};
  // `merge` shows these files without reading the course, so the stated encoding is applied now.
  for (auto& file : submission.files) {
    if (is_utf8(file.content.view())) continue;
    if (from_stated_encoding(file.content.view())) file.content = decode_text(file.content.view());
  }
  return submission;
}

/// Returns the id if it is a safe file name everywhere. Otherwise returns its safe characters and part of its
/// digest.
std::string file_name_for(const std::string& id, bool has_twin) {
  std::string name;
  for (const char c : shorten(id, 100)) {
    const bool safe = is_digit(c) || (c & 0x80) != 0 || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') ||
                      (!name.empty() && contains(std::string_view("-._@ "), c));
    name += safe ? c : '_';
  }
  return name == id && !id.empty() && !has_twin ? name : name + "-" + digest_of(id).substr(0, 10);
}

StudentResult student_before_grading(const HandIn& hand_in, const Lateness& lateness) {
  StudentResult student{escape_line(hand_in.id),
                        escape_line(hand_in.name.empty() ? hand_in.id : hand_in.name),
                        escape_line(hand_in.section)};
  student.absent = !hand_in.present;
  student.address = hand_in.address;
  student.late = lateness.late;
  student.handed_in = lateness.handed_in;
  student.seconds_late = lateness.seconds_late;
  student.deadline = lateness.deadline;
  for (const auto& id : hand_in.other_ids) {
    if (student.email.empty() && has_text(id, "@")) student.email = escape_line(id);
  }
  student.notes = hand_in.notes;
  student.notes.insert(student.notes.end(), lateness.notes.begin(), lateness.notes.end());
  for (const auto& program : hand_in.programs) student.submissions.push_back(submission_of(program));
  return student;
}

std::vector<ManualItem> manual_items(const Problem& problem) {
  std::vector<ManualItem> items;
  for (const auto& test : problem.tests) {
    if (test.step.manual) items.push_back({test.name, round_score(test.points), test.description});
  }
  return items;
}

/// Also drops the flags which say that the student's documents are no source code.
Result accept_documents(const Problem& problem, StudentResult& student) {
  std::erase_if(student.notes, [&](const Note& note) {
    const auto is_subject = [&](const Attachment& one) {
      return note.message.is(wording::entry_not_graded) && note.message.value("file") == one.file.name;
    };
    return note.problem == problem.id && std::ranges::any_of(student.attachments, is_subject);
  });
  return unjudged_result(problem, Verdict::AC, {});
}

Message why_missing(const StudentResult& student, const std::string& problem) {
  for (const auto& note : student.notes) {
    if (note.level == Note::Level::Flag && note.problem == problem) return note.message;
  }
  return wording::nothing_handed_in;
}

Result result_without_program(const Problem& problem, const HandIn& hand_in, StudentResult& student) {
  if (!hand_in.fault.empty()) return unjudged_result(problem, Verdict::JE, cause::judge_error(hand_in.fault));
  if (!hand_in.documents.empty() && is_marked_by_people_alone(problem)) {
    return accept_documents(problem, student);
  }
  return unjudged_result(problem, Verdict::MISSING, why_missing(student, problem.id));
}

void hash_attempt(Hasher& hasher, const GradedAttempt& attempt) {
  const auto& [hand_in, lateness, result, doubts] = attempt;
  hasher.add(result.id).add(result.name).add(result.section).add(lateness.handed_in).add(lateness.late);
  hasher.add(lateness.seconds_late.value_or(0)).add(lateness.periods).add(lateness.past_cutoff);
  hasher.add(result.work).add(hand_in.open_question.text);
  for (const auto& program : hand_in.programs) hasher.add(program ? program->digest() : "");
  for (const auto& note : result.notes) hasher.add(note.message.text);
}

}  // namespace

ClassPlan::ClassPlan(ClassIntake intake, const std::vector<Problem>& problems, const Course& course)
    : problems_(problems), policy_(course.policy), languages_(course.languages) {
  result_.layout = intake.layout;
  result_.deadline = deadline_text(policy_);
  result_.ignored = std::move(intake.ignored);
  for (const auto& problem : problems) {
    const double weight = policy_.weights.contains(problem.id) ? policy_.weights.at(problem.id) : 1;
    result_.problems.push_back({problem.id, problem.name, weight, problem.max_score(),
                                problem_digest(problem, course), manual_items(problem)});
  }
  std::map<std::string, int> ids_ignoring_case;
  std::set<std::string> with_all_attempts;
  for (auto& last : intake.hand_ins) {
    Student& student = students_.emplace_back();
    for (HandIn& hand_in : attempts_to_grade(std::move(last), policy_)) {
      Lateness lateness = assess_lateness(policy_, hand_in);
      StudentResult result = student_before_grading(hand_in, lateness);
      apply_late_rule(policy_.late, lateness, result);
      student.push_back({std::move(hand_in), std::move(lateness), std::move(result)});
    }
    ++ids_ignoring_case[to_lower(student.front().result.id)];
    if (student.size() > 1) with_all_attempts.insert(student.front().hand_in.id);
  }
  std::erase_if(result_.ignored, [&](const IgnoredEntry& entry) {
    return entry.reason.is(wording::earlier_attempt) && with_all_attempts.contains(entry.student);
  });
  for (Student& student : students_) {
    for (auto& [hand_in, lateness, result, doubts] : student) {
      result.feedback_file = file_name_for(result.id, ids_ignoring_case[to_lower(result.id)] > 1);
      attach_documents(hand_in, result);
    }
  }
  std::ranges::sort(students_, {}, [](const Student& student) {
    return std::pair(to_lower(student.front().result.name), student.front().result.id);
  });
}

std::vector<std::string> ClassPlan::warnings() const {
  std::vector<std::string> warnings;
  for (const auto& problem : problems_) {
    if (!problem.kit || problem.kit->hidden_tests == 0) continue;
    warnings.push_back(fmt::format("{} is a student kit and lacks {}, so these are not the real marks",
                                   problem.id, plural(problem.kit->hidden_tests, "hidden test")));
  }
  std::set<std::string> ids;
  std::size_t timeless = 0;
  for (const Student& student : students_) {
    const HandIn& hand_in = student.front().hand_in;
    ids.insert(hand_in.id);
    ids.insert(hand_in.other_ids.begin(), hand_in.other_ids.end());
    timeless += hand_in.present && !hand_in.time && !hand_in.marked_late ? 1 : 0;
  }
  for (const auto& [id, extension] : policy_.extensions) {
    if (!ids.contains(id)) {
      warnings.push_back(
          fmt::format("course.yaml gives an extension to '{}', but no student has that id", id));
    }
  }
  const auto has_time_left = [](const Student& student) {
    return is_in_future(student.front().result.deadline);
  };
  if (const auto count = std::ranges::count_if(students_, has_time_left); result_.released && count > 0) {
    warnings.push_back(fmt::format("--release shows hidden tests, but the deadline of {} has not passed",
                                   plural(count, "student")));
  }
  if (policy_.deadline && timeless > 0 && !lms_named(result_.layout).marks_all_late_work) {
    warnings.push_back(
        fmt::format("taking {} without a time as punctual; a roster with a 'submitted' column gives times",
                    plural(timeless, "hand-in")));
  }
  return warnings;
}

std::string ClassPlan::class_digest(std::string_view settings) const {
  Hasher hasher;
  hasher.add(judge_version()).add(settings).add(result_.deadline);
  hasher.add(result_.assignment).add(result_.assignment_weight.value_or(1)).add(result_.released);
  for (const auto& problem : result_.problems) hasher.add(problem.weight);
  for (const auto& entry : result_.ignored) hasher.add(entry.path);
  for (const auto& rule : {policy_.late.penalty, policy_.late.most, policy_.late.flat}) {
    hasher.add(rule ? rule->amount : -1).add(rule && rule->is_percentage);
  }
  hasher.add(static_cast<int>(policy_.attempt));
  for (const Student& student : students_) {
    for (const GradedAttempt& attempt : student) hash_attempt(hasher, attempt);
  }
  return hasher.digest();
}

void ClassPlan::narrow_to(Shard shard, std::string_view settings) {
  result_.class_digest = class_digest(settings);
  result_.shard = shard;
  std::vector<Student> kept;
  for (std::size_t i = shard.index - 1; i < students_.size(); i += shard.count) {
    kept.push_back(std::move(students_[i]));
  }
  students_ = std::move(kept);
}

std::vector<Task> ClassPlan::tasks() const {
  std::vector<Task> tasks;
  for (const auto& student : students_) {
    for (const GradedAttempt& attempt : student) {
      for (std::size_t i = 0; i < problems_.size(); ++i) {
        if (const auto& program = attempt.hand_in.programs[i]) tasks.push_back({&problems_[i], &*program});
      }
    }
  }
  return tasks;
}

void ClassPlan::add_preview(const Problem& problem, const TestData& data) {
  result_.problems[&problem - problems_.data()].previews.push_back(preview_of(data));
}

ClassResult ClassPlan::roll() const {
  ClassResult roll = result_;
  for (const auto& student : students_) {
    roll.students.push_back({student.front().result.id, student.front().result.name});
  }
  return roll;
}

void ClassPlan::set_occasion(const Assignment* assignment, bool released) {
  result_.released = released;
  if (assignment == nullptr) return;
  result_.assignment = assignment->name;
  result_.assignment_weight = assignment->weight;
}

void ClassPlan::add_results(GradedAttempt& attempt, std::vector<Result>::iterator& next) const {
  attempt.doubts.resize(problems_.size());
  for (std::size_t i = 0; i < problems_.size(); ++i) {
    const auto& program = attempt.hand_in.programs[i];
    attempt.result.results.push_back(
        program ? std::move(*next++) : result_without_program(problems_[i], attempt.hand_in, attempt.result));
    if (!program) continue;
    attempt.doubts[i] = doubts_about(problems_[i], *program, attempt.result.results[i], languages_);
  }
}

ClassResult ClassPlan::finish(std::vector<Result> results) && {
  auto next = results.begin();
  for (Student& student : students_) {
    for (GradedAttempt& attempt : student) add_results(attempt, next);
    result_.students.push_back(counted_result(std::move(student), result_.problems, policy_));
  }
  return std::move(result_);
}

}  // namespace judge
