#pragma once

#include <compare>
#include <cstdint>
#include <map>

#include "diagnosis/probe.hpp"
#include "grading/edited_copies.hpp"

// What the search for a small change asks of a run.

namespace judge {

/// How much of the answer a run got right: the place in the expected output of the first word that it missed.
/// A crash, and a wrong answer that has no such place, reach nothing.
struct Reach {
  std::size_t line = 0;
  std::size_t column = 0;

  bool is_whole() const { return line == SIZE_MAX; }
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparisons that the compiler writes.
  auto operator<=>(const Reach&) const = default;
};

constexpr Reach whole_answer{SIZE_MAX};

Reach reach_of(const TestResult& result, const Step& step);

/// Runs a test with less time than it allows, since an edit often makes a loop endless.
Reach reach_within(Duration limit, ProblemPrograms& programs, Job& job, const Executable& executable,
                   const TestData& data);

/// One edited copy of a submission, built as the submission was, with each recipe when that is first needed.
class EditedBuilds {
 public:
  EditedBuilds(const EditableProgram& program, const FileEdit& change, Job& job);

  /// Null if the copy does not compile.
  const Executable* executable(const Recipe* recipe);

  /// Judges the copy on a test exactly as the submission was judged.
  Reach reach(const FailedRun& failed, const TestData& data);

 private:
  const EditableProgram& program_;
  const Program edited_;
  Job& job_;
  std::map<const Recipe*, std::optional<Executable>> builds_;
};

}  // namespace judge
