#include "source/project.hpp"

#include <algorithm>
#include <limits>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "source/links.hpp"
#include "source/wording.hpp"

namespace judge {
namespace {

/// Gathers a program as a linker takes files from a library: one at a time, while something is missing.
class Gatherer {
 public:
  Gatherer(const std::vector<Member>& members, const Indices& roots)
      : members_(members), start_(members[roots.front()]), is_taken_(members.size()) {
    for (const std::size_t root : roots) take(root);
    for (const Member& member : members) {
      if (member.scope == Member::Scope::Own) usual_penalty_ = std::min(usual_penalty_, member.name_penalty);
    }
    if (!start_.is_provided()) usual_penalty_ = start_.name_penalty;
  }

  Indices gather() && {
    const Indices waiting = linkable();
    while (true) {
      const auto next = std::ranges::find_if(waiting, [&](auto i) { return !is_taken_[i] && is_needed(i); });
      if (next == waiting.end()) break;
      take(*next);
    }
    Indices taken;
    for (std::size_t i = 0; i < members_.size(); ++i) {
      if (is_taken_[i]) taken.push_back(i);
    }
    return taken;
  }

 private:
  bool is_in_other_package(const Source& source) const {
    return source.syntax().folders_are_packages && !start_.is_provided() &&
           folder_part(source.name) != folder_part(start_.source->name);
  }

  /// The files that can join the program without being imported, the most likely first.
  Indices linkable() const {
    const Source& start = *start_.source;
    Indices files;
    for (std::size_t i = 0; i < members_.size(); ++i) {
      const Source& source = *members_[i].source;
      const std::string_view test_suffix = start.syntax().files.test_suffix;
      const bool is_for_tests =
          !start_.is_provided() && !test_suffix.empty() && source.name.ends_with(test_suffix);
      if (can_mix(source.language, start.language) && !members_[i].is_replaced && !is_for_tests &&
          !is_in_other_package(source) && source.syntax().joining != Joining::Imports) {
        files.push_back(i);
      }
    }
    std::ranges::stable_sort(files, {}, [&](std::size_t i) {
      const Member& member = members_[i];
      const std::string& name = member.source->name;
      return std::tuple(member.scope == Member::Scope::Foreign,
                        std::abs(member.name_penalty - usual_penalty_),
                        -std::ssize(shared_folder(name, start.name)), member.scope, name.size());
    });
    return files;
  }

  bool is_needed(std::size_t index) const {
    const Member& member = members_[index];
    const Source& source = *member.source;
    const Symbols& symbols = source.symbols;
    if (have_a_name_in_common(symbols.defines, all_.defines)) return false;
    const auto supplies = [&](const Names& wanted) {
      return std::ranges::any_of(symbols.offers, [&](const std::string& name) {
        return wanted.contains(name) && !all_.offers.contains(name);
      });
    };
    if (supplies(all_.declares)) return true;
    if (source.has_entry || member.is_test || member.scope == Member::Scope::Foreign) return false;
    if (supplies(all_.uses) || have_a_name_in_common(symbols.extends, all_.offers)) return true;
    if (member.name_penalty > usual_penalty_ || member.scope == Member::Scope::Loose) return false;
    // A macro may define what is missing, and a constructor or an `init` runs without being called.
    const bool shares_a_header = std::ranges::any_of(
        member.uses, [&](auto i) { return is_taken_[i] && members_[i].source->language == nullptr; });
    return shares_a_header || symbols.offers.contains("init") || source.syntax().joining == Joining::Always;
  }

  void take(std::size_t first) {
    for (Indices next{first}; !next.empty();) {
      const std::size_t index = next.back();
      next.pop_back();
      if (is_taken_[index]) continue;
      is_taken_[index] = true;
      const Source& source = *members_[index].source;
      next.insert(next.end(), members_[index].uses.begin(), members_[index].uses.end());
      if (is_in_other_package(source)) continue;
      for (const auto names : {&Symbols::offers, &Symbols::defines, &Symbols::declares, &Symbols::uses}) {
        (all_.*names).insert((source.symbols.*names).begin(), (source.symbols.*names).end());
      }
    }
  }

  const std::vector<Member>& members_;
  const Member& start_;
  std::vector<bool> is_taken_;
  int usual_penalty_ = std::numeric_limits<int>::max();
  Symbols all_;
};

}  // namespace

Member member_of(const Source& source, Member::Scope scope) {
  if (scope == Member::Scope::Provided) return {&source, scope};
  // A program may well be called `prime_test.py`, but a student's own test seldom reads input.
  const int tests = source.reads_input && !source.uses_test_framework ? 0 : test_marks(source.name);
  const bool is_test =
      tests > 0 || (source.uses_test_framework && source.syntax().joining == Joining::Symbols);
  return {&source, scope, is_test, test_marks(source.name) + backup_marks(source.name)};
}

void Shortlist::prefer(const Wording& why, const std::function<int(std::size_t)>& merit) {
  if (left.size() < 2) return;
  const std::vector<int> merits = list_of(left, merit);
  const int most = std::ranges::max(merits);
  Indices best;
  for (std::size_t i = 0; i < left.size(); ++i) {
    if (merits[i] == most) best.push_back(left[i]);
  }
  if (best.size() < left.size()) reason = Message(why);
  left = std::move(best);
}

Project::Project(std::vector<Member> members) : members_(std::move(members)) {
  for (const Member& provided : members_) {
    if (!provided.is_provided()) continue;
    for (Member& own : members_) {
      const std::string& name = own.source->name;
      own.is_replaced |= !own.is_provided() &&
                         (name == provided.source->name || name.ends_with("/" + provided.source->name));
    }
  }
  if (members_.size() == 1) return;
  Linker linker(members_);
  for (Member& member : members_) linker.link(member);
}

std::optional<std::size_t> Project::driver(const Language& language) const {
  const auto is_imported = [&](std::size_t i) {
    return std::ranges::any_of(members_,
                               [&](const Member& one) { return !one.is_replaced && contains(one.uses, i); });
  };
  const auto calls_student = [&](std::size_t i) {
    return std::ranges::any_of(members_[i].uses,
                               [&](std::size_t used) { return !members_[used].is_provided(); });
  };
  Shortlist drivers;
  for (std::size_t i = 0; i < members_.size(); ++i) {
    const Source& file = source(i);
    if (!members_[i].is_provided() || !can_mix(file.language, &language) || !file.can_start) continue;
    if (is_named_main(file.name) || calls_student(i) || (file.has_entry && !is_imported(i))) {
      drivers.left.push_back(i);
    }
  }
  if (drivers.left.empty()) return std::nullopt;
  drivers.prefer([&](std::size_t i) { return !is_imported(i); });
  drivers.prefer([&](std::size_t i) { return source(i).has_entry; });
  drivers.prefer([&](std::size_t i) { return is_named_main(source(i).name); });
  return drivers.left.back();
}

Indices Project::program_from(Indices roots) const {
  const Language* language = source(roots.front()).language;
  for (std::size_t i = 0; i < members_.size(); ++i) {
    if (members_[i].is_provided() && can_mix(source(i).language, language)) roots.push_back(i);
  }
  return Gatherer(members_, roots).gather();
}

bool Project::reaches_input(std::size_t start) const {
  std::vector<bool> is_seen(members_.size());
  for (Indices next{start}; !next.empty();) {
    const std::size_t index = next.back();
    next.pop_back();
    if (is_seen[index]) continue;
    is_seen[index] = true;
    if (source(index).reads_input) return true;
    next.insert(next.end(), members_[index].uses.begin(), members_[index].uses.end());
  }
  return false;
}

bool Project::is_part_of(std::size_t part, std::size_t whole) const {
  const Source& inner = source(part);
  const Source& outer = source(whole);
  const bool is_used =
      contains(members_[whole].uses, part) ||
      std::ranges::any_of(
          members_[whole].uses,
          [&](std::size_t header) {
            return source(header).language == nullptr && can_mix(inner.language, outer.language) &&
                   have_a_name_in_common(inner.symbols.offers, source(header).symbols.declares) &&
                   !have_a_name_in_common(inner.symbols.defines, outer.symbols.defines);
          }) ||
      (can_mix(inner.language, outer.language) &&
       have_a_name_in_common(inner.symbols.offers, outer.symbols.declares));
  if (!is_used || part == whole || members_[whole].is_test) return false;
  if (is_named_main(outer.name)) return true;
  // A script that times or plots the real program imports it too.
  const bool is_aside = members_[whole].name_penalty > members_[part].name_penalty;
  const bool is_program = is_named_main(inner.name) || (inner.reads_input && !outer.reads_input);
  return !is_program || !(inner.has_entry || is_aside);
}

void Project::prefer_programs(Shortlist& candidates) const {
  const Indices all = candidates.left;
  candidates.prefer(why::accepted_language, [&](auto i) { return source(i).language->allowed; });
  candidates.prefer(why::not_a_test, [&](auto i) { return !members_[i].is_test; });
  candidates.prefer(why::not_used, [&](std::size_t i) {
    return std::ranges::none_of(all, [&](std::size_t other) { return is_part_of(i, other); });
  });
  candidates.prefer(why::not_a_backup, [&](auto i) { return -members_[i].name_penalty; });
}

void Project::prefer_likely_start(Shortlist& candidates) const {
  const Indices& left = candidates.left;
  candidates.prefer(why::not_a_sample, [&](auto i) { return !source(i).is_sample; });
  candidates.prefer(why::by_name, [&](auto i) { return is_named_main(source(i).name); });
  candidates.prefer(why::reads_input, [&](auto i) { return reaches_input(i); });
  const auto is_like_the_first = [&](auto i) { return source(i).language == source(left[0]).language; };
  if (!std::ranges::all_of(left, is_like_the_first)) return;
  candidates.prefer(why::has_entry, [&](auto i) { return source(i).has_entry; });
  candidates.prefer(why::not_used, [&](std::size_t i) {
    return std::ranges::none_of(left, [&](std::size_t other) { return contains(members_[other].uses, i); });
  });
}

Message Project::why_undecided(const Indices& candidates) const {
  const Language* first = source(candidates.front()).language;
  for (const std::size_t i : candidates) {
    if (!can_mix(first, source(i).language)) {
      const auto [one, other] = std::minmax(first, source(i).language);
      return {why::two_languages, {{"one", one->name}, {"other", other->name}}};
    }
  }
  const auto names = list_of(candidates, [&](std::size_t i) { return source(i).name; });
  return {why::no_clear_start, {{"files", escape_line(shorten(join(names, ", "), 300))}}};
}

}  // namespace judge
