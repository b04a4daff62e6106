#pragma once

#include <functional>

#include "source/code_tree.hpp"

// Which file starts a program. This is the one thing about a build that no tool can be asked.

namespace judge {

/// How well a file's name, or that of its folder, fits the problem.
struct NameFit {
  int exact = 0;  ///< Above 0 if the name is the problem's own. More is better.
  bool is_partial = false;
  bool is_in_project_file = false;  ///< A file such as `package.json` names it.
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

/// Narrows the candidates by five preferences. More than one is left if any choice would be blind.
void prefer_likely_start(Shortlist& candidates, const CodeTree& tree, const NameFits& fit);

/// Whether the student may well have meant `rival`, although the preferences gave `start`.
bool may_be_meant(std::size_t rival, std::size_t start, const CodeTree& tree, const NameFits& fit);

/// Tells the student why none of these could be chosen.
Message why_undecided(const Indices& candidates, const CodeTree& tree);

}  // namespace judge
