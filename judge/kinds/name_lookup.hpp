#pragma once

#include <deque>
#include <string>

#include "kinds/named_source.hpp"

namespace judge {

/// What a name means at one place.
struct Meaning {
  enum class Origin {
    Own,
    Library,
    Unsure,  ///< A method of a value whose type is unknown, and the student has a method of that name.
  };

  Origin origin = Origin::Own;
  NamePath path;  ///< As far as it is known. For a member of a value, the type comes before the name.
  bool may_lack_prefix = false;  ///< No import says where the start of the path comes from.
  bool is_on_value = false;
  const NamedSource* home = nullptr;  ///< Of the binding, if it is the student's own.
  const Binding* binding = nullptr;
};

/// Looks names up in the sources of one program. It reads tokens, so the program need not compile.
class NameLookup {
 public:
  explicit NameLookup(const LanguageSupport& support) : support_(support), rules_(name_rules_of(support)) {}

  void add(std::string name, std::string_view text) {
    sources_.emplace_back(std::move(name), text, support_);
  }

  const std::deque<NamedSource>& sources() const { return sources_; }
  const NameRules& rules() const { return rules_; }

  /// Of a name, or of a literal that names a member.
  Meaning meaning_at(const NamedSource& source, std::size_t at, int depth = 0) const;

  /// Whether a path that the source imports leads to a file of the program.
  bool is_own_module(const NamedSource& source, const NamePath& path) const;

 private:
  struct Operand;
  using Wanted = bool (*)(const Binding&);

  Meaning find_anywhere(std::string_view name, Wanted is_wanted) const;
  Meaning bare_meaning(const NamedSource& source, std::size_t at, int depth) const;
  Meaning member_meaning(const NamedSource& source, std::size_t at, int depth) const;
  Meaning followed(const Meaning& bound, int depth) const;
  Operand operand_at(const NamedSource& source, std::size_t last, int depth) const;
  Operand result_of_call(const NamedSource& source, std::size_t open, int depth) const;
  Operand value_of(const Meaning& meaning, int depth) const;
  bool names_own_type(std::string_view type) const;

  const LanguageSupport& support_;
  const NameRules& rules_;
  std::deque<NamedSource> sources_;
};

}  // namespace judge
