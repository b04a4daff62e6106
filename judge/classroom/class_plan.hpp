#pragma once

#include <string>
#include <vector>

#include "classroom/attempts.hpp"
#include "grading/grade.hpp"
#include "intake/class_intake.hpp"
#include "model/class_result.hpp"
#include "model/course.hpp"
#include "model/problem.hpp"

namespace judge {

/// A class that has been read but not yet judged. It lists what to judge, and turns the results into scores.
class ClassPlan {
 public:
  /// Keeps references to the problems and the course.
  ClassPlan(ClassIntake intake, const std::vector<Problem>& problems, const Course& course);

  std::size_t student_count() const { return students_.size(); }
  const std::vector<ProblemSummary>& problems() const { return result_.problems; }

  /// Says which assignment this is, if any, and whether feedback may show hidden tests.
  void set_occasion(const Assignment* assignment, bool released);

  /// The class with only its students' ids and names.
  ClassResult roll() const;

  /// Reasons to doubt the marks, such as a policy that does not fit the class.
  std::vector<std::string> warnings() const;

  /// A digest of all students' hand-ins and times, of the policy, and of any other `settings` that shards
  /// must share.
  std::string class_digest(std::string_view settings) const;

  /// Keeps only that shard's students.
  void narrow_to(Shard shard, std::string_view settings);

  /// What to judge. The tasks point into this plan, so it must outlive them.
  std::vector<Task> tasks() const;

  /// Keeps the start of a test's data for the class report.
  void add_preview(const Problem& problem, const TestData& data);

  /// `results` holds one result for each of `tasks()`, in the same order.
  ClassResult finish(std::vector<Result> results) &&;

 private:
  /// The attempts that may count, the last first.
  using Student = std::vector<GradedAttempt>;

  void add_results(GradedAttempt& attempt, std::vector<Result>::iterator& next) const;

  const std::vector<Problem>& problems_;
  const Policy& policy_;
  const std::vector<Language>& languages_;
  std::vector<Student> students_;
  ClassResult result_;
};

}  // namespace judge
