#pragma once

#include <string>
#include <vector>

#include "intake/layout.hpp"
#include "intake/problem_names.hpp"
#include "source/source.hpp"

namespace judge {

/// Why a file is thought to be for a problem.
struct Claim {
  enum class Strength { OnlyProblem, Partial, Exact, Assigned };

  std::size_t problem = 0;
  Strength strength = Strength::OnlyProblem;
  std::string folder;    ///< That is named after the problem, with its final `/`; or empty.
  bool by_file = false;  ///< The file itself is named after it.
};

/// A code file of a hand-in.
struct HandedSource : Source {
  Entry* entry = nullptr;
  std::string original_name;  ///< As handed in, before a changed name was restored.
  std::optional<Claim> claim;
  bool is_generated = false;  ///< It lies in a build folder.
};

/// The bundle's code files, sorted by name. Undoes what an LMS or an editor did to the names of its entries,
/// and notes so. `provided` are the files that the problems add.
std::vector<HandedSource> study_sources(Bundle& bundle, const IntakeOptions& options,
                                        const ProblemNames& problems,
                                        const std::vector<const Source*>& provided);

/// The outermost folder of the path that is named after a problem.
std::optional<Claim> claim_by_folder(std::string_view path, const ProblemNames& problems);

/// The problem that `--assign` gives to this path or to a folder above it; null if none.
const std::string* assigned_problem(const IntakeOptions& options, std::string_view path);

}  // namespace judge
