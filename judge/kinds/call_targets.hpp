#pragma once

#include <map>
#include <string>
#include <vector>

#include "kinds/name_lookup.hpp"
#include "toolchain/build_plan.hpp"

namespace judge {

/// A call in one language.
struct Call {
  std::string id;  ///< Letters and digits, so that it can be part of a name. All forms of a call share it.
  std::string setup;
  std::string expression;            ///< On one line.
  std::vector<std::string> defines;  ///< Names that the submission must define itself.
};

/// The names in a call and its setup.
struct CallNames {
  CallNames(const Call& call, const LanguageSupport& support);

  std::vector<std::string> all;
  std::vector<std::string> free;  ///< No members, and not the setup's own.
  /// Those of `free` that are called or constructed, the expression's first.
  std::vector<std::string> called;
};

/// Whether a call can name what a source binds here.
bool is_callable_from_outside(const Outline& code, const Binding& binding);

/// The names that a call would get from the library, if the submission does not define them after all.
struct MissingNames {
  std::vector<std::string> all_of;
  /// Without one of these, the call would reach no code of the submission's.
  std::vector<std::string> one_of;

  std::string first() const {
    return !all_of.empty() ? all_of.front() : !one_of.empty() ? one_of.front() : "";
  }
};

/// Which file of a submission defines each name that the calls use.
class CallTargets {
 public:
  struct Home {
    const NamedSource* source = nullptr;
    const Binding* binding = nullptr;
  };

  /// Sets the plan's doubt if two files define a called function, and neither is named after the problem.
  CallTargets(BuildPlan& plan, const std::vector<Call>& calls);

  /// The likeliest first, and headers last.
  const std::deque<NamedSource>& sources() const { return lookup_.sources(); }

  const std::map<std::string, Home>& homes() const { return homes_; }
  Home home_of(const std::string& name) const { return homes_.contains(name) ? homes_.at(name) : Home(); }

  /// A function or a type comes before a variable, and otherwise the likelier file comes first.
  std::vector<Home> definitions_of(const std::string& name, bool is_called) const;

  MissingNames missing(const Call& call) const;

 private:
  bool may_be_defined(const std::string& name) const;

  const LanguageSupport& support_;
  NameLookup lookup_;
  std::map<std::string, Home> homes_;
};

}  // namespace judge
