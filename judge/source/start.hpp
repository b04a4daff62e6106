#pragma once

#include <functional>

#include "source/code_tree.hpp"

// Which file starts a program. This is the one thing about a build that no tool can be asked.

namespace judge {

/// How well a file's name, or that of its folder, fits the problem.
struct NameFit {
  int exact = 0;  ///< Above 0 if the name is the problem's own. More is better.
  bool is_partial = false;
  bool is_in_project_file = false;     ///< A file such as `package.json` names it.
  bool is_started_by_project = false;  ///< Such a file says that the program starts from it.
};

using NameFits = std::function<NameFit(std::size_t)>;

/// Candidates that are narrowed by one preference after another.
struct Shortlist {
  Indices left;
  Message reason;  ///< Of the last preference that made a difference.

  template <class Merit>
  void prefer(const Wording& why, const Merit& merit) {
    if (keep_best(left, merit)) reason = Message(why);
  }
};

/// Narrows the candidates by one preference after another. More than one is left if any choice would be
/// blind.
void prefer_likely_start(Shortlist& candidates, const CodeTree& tree, const NameFits& fit);

/// How much speaks for another file than the one that the preferences gave. The more, the less must go wrong
/// before the score is held.
enum class Rivalry {
  None,      ///< It is a plain helper, a backup of the start, or a file of test cases.
  Unlikely,  ///< The names speak against it, or the start reads the input without it.
  Possible,  ///< Only a guess put it second.
  Likely,    ///< It looks like another version of the program.
};

Rivalry rivalry_of(std::size_t rival, std::size_t start, const CodeTree& tree, const NameFits& fit);

/// Whether one of these project files says that the program starts from the source.
bool is_started_by(std::string_view project_files, const Source& source);

/// Tells the student why none of these could be chosen.
Message why_undecided(const Indices& candidates, const CodeTree& tree);

}  // namespace judge
