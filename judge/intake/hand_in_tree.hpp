#pragma once

#include <map>
#include <vector>

#include "intake/sources.hpp"
#include "source/code_tree.hpp"

namespace judge {

/// The code that a problem adds to one of its builds, by language id.
using ProvidedSources = std::map<std::string, std::vector<Source>>;

/// A hand-in's sources, and after them those that a problem provides. It tells which sources count as the
/// work for that problem, in rules and in reports. A build gets the others too.
class HandInTree : public CodeTree {
 public:
  /// Without a language, nothing is provided.
  HandInTree(const std::vector<HandedSource>& sources, std::size_t problem, const ProvidedSources& provided,
             const Language* language);

  /// The sources that are for the problem, and not blank.
  const Indices& own() const { return own_; }

  /// Like `reached_from`, but without the provided files.
  Indices handed_in_reached_from(Indices roots) const;

  /// Adds each source that could be compiled together with `lead`, and is not set aside. If `lead` is known
  /// to be the work, the folders of other work are left out.
  void add_all_parts(Indices& roots, std::size_t lead, const Language& language, bool with_programs,
                     bool knows_lead) const;

  /// What the roots name, and the sources that can belong to the program of `lead` without being named.
  Indices program_files(Indices roots, std::size_t lead, const Language& language) const;

  bool has_same_text(std::size_t a, std::size_t b) const;

  /// All that the two name is compared too: a backup may differ only in a file beside its `main`.
  bool is_copy(std::size_t a, std::size_t b) const;

 private:
  bool may_join(std::size_t file, std::size_t lead, const Language& language) const;
  bool is_other_work(std::size_t file, std::size_t lead, const Indices& program) const;
  bool is_like_an_import(std::size_t file) const;

  std::size_t handed_in_;  ///< The number of members that the student handed in.
  Indices own_;
};

}  // namespace judge
