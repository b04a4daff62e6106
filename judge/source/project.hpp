#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "source/source.hpp"

namespace judge {

using Indices = std::vector<std::size_t>;

/// A source among those that might make up one program.
struct Member {
  enum class Scope {
    Provided,  ///< By the problem.
    Own,       ///< The student's, for this problem.
    Loose,     ///< The student's, for no problem in particular.
    Foreign,   ///< The student's, for another problem.
  };

  const Source* source = nullptr;
  Scope scope = Scope::Own;
  bool is_test = false;
  int name_penalty = 0;  ///< How far its name marks it as a test, a backup or a build's output.

  // `Project` fills in the rest.
  bool is_replaced = false;  ///< By a provided file.
  Indices uses;              ///< What it includes or imports.
  /// References that work only where letter case, `\` or folders do not matter, and what to write instead.
  std::vector<std::pair<const Reference*, std::string>> corrections;

  bool is_provided() const { return scope == Scope::Provided; }
};

/// A member whose `is_test` and `name_penalty` are taken from its name.
Member member_of(const Source& source, Member::Scope scope);

/// Keeps the candidates that are best by one preference after another.
struct Shortlist {
  Indices left;
  Message reason;  ///< Of the last preference that made a difference.

  /// A greater merit is better.
  void prefer(const Wording& why, const std::function<int(std::size_t)>& merit);
  void prefer(const std::function<int(std::size_t)>& merit) { prefer(Wording{}, merit); }
};

/// Sources and how they need each other. It knows which one starts a program, and what that program holds.
class Project {
 public:
  explicit Project(std::vector<Member> members);

  const std::vector<Member>& members() const { return members_; }
  const Source& source(std::size_t index) const { return *members_[index].source; }

  /// The provided source that starts the program, as opposed to a library for the student's code.
  std::optional<std::size_t> driver(const Language& language) const;

  /// The roots and all that they need, sorted. Of two files that define the same function it takes one.
  Indices program_from(Indices roots) const;

  /// Whether the file reads standard input, or anything does that it includes or imports.
  bool reaches_input(std::size_t start) const;

  /// Drops the candidates that are tests, backups, or parts of another candidate.
  void prefer_programs(Shortlist& candidates) const;

  /// Settles what is left by names and contents. More than one remains if it would be a blind guess.
  void prefer_likely_start(Shortlist& candidates) const;

  /// Tells the student why none of these could be chosen.
  Message why_undecided(const Indices& candidates) const;

 private:
  bool is_part_of(std::size_t part, std::size_t whole) const;

  std::vector<Member> members_;
};

}  // namespace judge
