#pragma once

#include <string>
#include <vector>

#include "model/class_result.hpp"
#include "report/marks.hpp"

// What one student is told, whether as a page or as text. Only `feedback_for` decides what they may see.

namespace judge {

/// What is said about one problem, or about the whole hand-in, beside the tests' results.
struct Remarks {
  std::vector<std::string> notes;  ///< Without the flags that are only for staff.
  std::vector<MarkRemark> marks;
  std::string automatic;  ///< What the tests alone gave, or empty if that needs no mention.
};

struct ProblemFeedback {
  std::size_t index = 0;  ///< Among the class's problems.
  std::string title;
  double weight = 1;
  Result result;       ///< Without staff notes and, unless the class is released, without hidden tests' data.
  std::string advice;  ///< The verdict, as a sentence.
  Remarks remarks;
  std::string gate_advice;    ///< Set if a failed gate took the points that a person gives.
  std::string hidden_advice;  ///< Set if only hidden tests failed.
};

struct Feedback {
  std::string name;
  std::string total;  ///< The final score, or words in its place.
  std::string times;  ///< When it was handed in, and the deadline.
  Remarks remarks;
  std::vector<ProblemFeedback> problems;
};

/// `sum.c, line 7`, or empty if the remark is not pinned.
std::string place_of(const MarkRemark& remark);

constexpr std::size_t most_tests_in_feedback = 300;

/// Takes nothing about other students from `graded`.
Feedback feedback_for(const ClassResult& graded, const StudentResult& student);

}  // namespace judge
