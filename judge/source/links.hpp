#pragma once

#include <functional>
#include <map>

#include "source/project.hpp"

namespace judge {

/// What a language's tools make of a module's name that differs from its file's in letter case.
enum class LetterCase {
  Ignored,
  Decides,              ///< It names some other module.
  IsCorrected,          ///< It works on the student's system, so the judge puts it right.
  IsCorrectedOrLowered  ///< The same, but the tool also finds a file whose name is in lower case.
};

/// Finds the members of a project that one of them uses. A language's `Syntax::link` steers it.
class Linker {
 public:
  using Fit = std::function<int(std::size_t)>;

  explicit Linker(std::vector<Member>& members);

  /// Fills in the member's `uses` and `corrections`.
  void link(Member& member);

  /// The source that is being linked.
  const Source& source() const { return *from_->source; }
  const Member& member(std::size_t i) const { return members_[i]; }
  const std::string& name(std::size_t i) const { return members_[i].source->name; }

  /// The sources of the same family that lie in a folder of this name, or that offer this name.
  Indices in_folder(std::string_view folder) const { return of_family(by_folder_, folder); }
  Indices offering(std::string_view symbol) const { return of_family(by_offer_, symbol); }

  /// The file that fits best, and of those the nearest. One whose fit is 0 is never taken.
  std::optional<std::size_t> best(const Indices& candidates, const Fit& fit) const;

  void use(std::optional<std::size_t> index);

  /// Uses the nearest file of this name in the source's folder or above it.
  void use_above(const std::string& file);

  /// Uses the file of each imported module whose name starts with `prefix`.
  void use_modules(LetterCase letter_case, std::string_view prefix = "");

 private:
  using Index = std::map<std::string, Indices, std::less<>>;

  Indices of_family(const Index& index, std::string_view key) const;
  std::string beside(const std::string& path) const;
  void use_include(const Reference& reference);
  void use_module(const Reference& reference, LetterCase letter_case);

  std::vector<Member>& members_;
  Member* from_ = nullptr;
  Index by_file_;
  Index by_module_;
  Index by_folder_;
  Index by_offer_;
};

}  // namespace judge
