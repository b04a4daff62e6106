#include "source/code_tree.hpp"

#include "base/text.hpp"
#include "source/mentions.hpp"

namespace judge {
namespace {

/// A name such as `deep_copy.py` is that of a backup only beside a `deep.py` that has some of its functions.
bool is_backup(const Member& member, const std::vector<Member>& members) {
  const std::string& name = member.source->name;
  if (backup_marks(base_name(name)) == 0) return false;
  const Names& defines = member.source->defines;
  return original_name(name).empty() || std::ranges::any_of(members, [&](const Member& other) {
           const Names& others = other.source->defines;
           const auto is_shared = [&](const std::string& defined) { return others.contains(defined); };
           return is_backup_of(name, other.source->name) &&
                  (defines.empty() || others.empty() || std::ranges::any_of(defines, is_shared));
         });
}

void mark_if_aside(Member& member, const std::vector<Member>& members) {
  const Source& source = *member.source;
  const std::string_view folder = folder_part(source.name);
  // A program may well be called `prime_test.py`, but a student's own test seldom reads input.
  const bool may_be_test = !member.has_problems_name && (!source.reads_input || source.uses_test_framework);
  // A script may test itself when it is started.
  const bool has_cases = source.uses_test_framework && source.syntax().joining != Joining::Imports;
  const bool is_test = has_cases || (may_be_test && test_marks(base_name(source.name)) > 0);
  member.is_test = is_test || (may_be_test && test_marks(folder) > 0);
  member.aside += test_marks(folder) + backup_marks(folder) + static_cast<int>(is_test) +
                  static_cast<int>(!member.has_problems_name && is_backup(member, members));
}

}  // namespace

CodeTree::CodeTree(std::vector<Member> members) : members_(std::move(members)) {
  if (members_.size() == 1) return;
  for (Member& own : members_) {
    if (own.is_provided()) continue;
    mark_if_aside(own, members_);
    own.is_replaced = std::ranges::any_of(members_, [&](const Member& other) {
      return other.is_provided() && ends_with_path(own.source->name, other.source->name);
    });
  }
  find_mentions(members_);
}

std::optional<std::size_t> CodeTree::driver(const Language& language) const {
  const auto is_imported = [&](std::size_t i) {
    return std::ranges::any_of(members_, [&](const Member& one) {
      return !one.is_replaced && one.scope != Member::Scope::Loose && contains(one.named, i);
    });
  };
  const auto calls_student = [&](std::size_t i) {
    return std::ranges::any_of(members_[i].named, [&](auto other) { return !members_[other].is_provided(); });
  };
  Indices drivers;
  for (std::size_t i = 0; i < size(); ++i) {
    const Source& file = source(i);
    if (!members_[i].is_provided() || !can_mix(file.language, &language) || !file.can_start) continue;
    if (is_named_main(file.name) || calls_student(i) || (file.has_entry && !is_imported(i))) {
      drivers.push_back(i);
    }
  }
  keep_best(drivers, [&](std::size_t i) {
    return std::tuple(!is_imported(i), source(i).has_entry, is_named_main(source(i).name));
  });
  return drivers.empty() ? std::nullopt : std::optional(drivers.back());
}

Indices CodeTree::reached_from(Indices roots) const {
  std::set<std::size_t> reached;
  while (!roots.empty()) {
    const std::size_t index = roots.back();
    roots.pop_back();
    if (reached.insert(index).second) std::ranges::copy(members_[index].named, std::back_inserter(roots));
  }
  return {reached.begin(), reached.end()};
}

bool CodeTree::reaches_input(std::size_t start) const {
  return std::ranges::any_of(reached_from({start}), [&](std::size_t i) { return source(i).reads_input; });
}

}  // namespace judge
