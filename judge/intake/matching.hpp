#pragma once

#include "intake/choice.hpp"

namespace judge {

/// The one way from a hand-in to its programs, for a class and for a single submission alike.
class Matcher {
 public:
  explicit Matcher(const IntakeOptions& options);

  /// Gives the bundle one program for each problem. A source that belongs to none is skipped, or is refused
  /// if staff should look at it. Equally good candidates are never guessed between: their files are returned,
  /// which cannot be built as one program.
  std::vector<Program> match(Bundle& bundle) const;

  /// After `match`, flags every refused entry, and other entries that may be the work for a problem that has
  /// no program.
  void flag_entries(Bundle& bundle) const;

 private:
  const IntakeOptions& options_;
  ProblemNames problems_;
  std::vector<std::vector<ProvidedSources>> provided_;  ///< For each problem, those of each of its builds.
};

}  // namespace judge
