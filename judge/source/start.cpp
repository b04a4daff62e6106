#include "source/start.hpp"

#include <re2/re2.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "source/syntax.hpp"
#include "source/wording.hpp"

namespace judge {
namespace {

int signs_against(const Member& member) {
  return member.aside + static_cast<int>(member.source->is_sample && !member.has_problems_name);
}

int marks_in_name(const Source& source) { return test_marks(source.name) + backup_marks(source.name); }

bool looks_like_a_program(const Source& source) {
  return source.has_entry || source.reads_input || is_named_main(source.name);
}

/// Whether a file that another imports is written to be started too.
bool starts_though_imported(const Member& member) {
  const Source& source = *member.source;
  return source.has_entry && (!syntax_of(*source.language->support).input_marks_entry ||
                              member.has_problems_name || is_named_main(source.name));
}

/// Whether `whole` reads standard input itself, or through another of its files than `part`.
bool reads_apart_from(std::size_t whole, std::size_t part, const CodeTree& tree) {
  return tree.source(whole).reads_input || std::ranges::any_of(tree[whole].named, [&](std::size_t i) {
           return i != part && tree.source(i).reads_input;
         });
}

/// Whether `part` is a helper of `whole`. A script that tests, times or plots a program names that too.
bool is_helper(std::size_t part, std::size_t whole, const CodeTree& tree) {
  const Source& inner = tree.source(part);
  const Source& outer = tree.source(whole);
  const auto names_part = [&](std::size_t i) {
    return i == part || (tree.source(i).language == nullptr && contains(tree[i].named, part));
  };
  if (part == whole || std::ranges::none_of(tree[whole].named, names_part)) return false;
  if (is_named_main(outer.name)) return true;
  if (marks_in_name(outer) > marks_in_name(inner)) {
    return !looks_like_a_program(inner) && !tree[part].has_problems_name;
  }
  const bool leads = !reads_apart_from(whole, part, tree) &&
                     (inner.reads_input || (tree[part].has_problems_name && !outer.has_entry));
  return !starts_though_imported(tree[part]) || !(leads || is_named_main(inner.name));
}

/// Whether a file that the start does not use looks like another version of it.
bool is_other_version(std::size_t rival, std::size_t start, const CodeTree& tree, const NameFits& fit) {
  const bool reads = tree.reaches_input(start);
  if (reads != tree.reaches_input(rival)) return !reads;
  if (tree[start].has_problems_name) {
    return fit(rival).exact >= fit(start).exact || fit(rival).is_partial ||
           is_named_main(tree.source(rival).name);
  }
  return reads || looks_like_a_program(tree.source(rival)) || !looks_like_a_program(tree.source(start));
}

}  // namespace

void prefer_likely_start(Shortlist& candidates, const CodeTree& tree, const NameFits& fit) {
  candidates.prefer(why::not_aside, [&](std::size_t i) { return -signs_against(tree[i]); });
  const Indices programs = candidates.left;
  candidates.prefer(why::not_used, [&](std::size_t i) {
    return std::ranges::none_of(programs, [&](std::size_t other) { return is_helper(i, other, tree); });
  });
  candidates.prefer(why::by_name, [&](std::size_t i) { return fit(i).exact; });
  candidates.prefer(why::by_project_file, [&](std::size_t i) { return fit(i).is_started_by_project; });
  candidates.prefer(why::reads_input, [&](std::size_t i) { return tree.reaches_input(i); });
  const Indices left = candidates.left;
  candidates.prefer(why::by_name, [&](std::size_t i) {
    const Source& file = tree.source(i);
    const bool is_named =
        std::ranges::any_of(left, [&](auto other) { return contains(tree[other].named, i); });
    const bool is_active = looks_like_a_program(file) || !tree[i].named.empty();
    return std::tuple(-marks_in_name(file), fit(i).is_partial && is_active, is_named_main(file.name),
                      file.has_entry && starts_from_one_file(*file.language), fit(i).is_in_project_file,
                      fit(i).is_partial, !is_named);
  });
}

Rivalry rivalry_of(std::size_t rival, std::size_t start, const CodeTree& tree, const NameFits& fit) {
  const Source& other = tree.source(rival);
  const bool is_used = contains(tree.reached_from({start}), rival);
  if (is_used && !starts_though_imported(tree[rival])) return Rivalry::None;
  const bool uses_start = contains(tree[rival].named, start);
  // A numbered copy is as often the later version as the earlier.
  const int excused = static_cast<int>(is_numbered_copy(other.name));
  if (signs_against(tree[rival]) - excused > signs_against(tree[start])) {
    const bool is_ruled_out = other.uses_test_framework || is_backup_of(other.name, tree.source(start).name);
    return is_ruled_out ? Rivalry::None : Rivalry::Unlikely;
  }
  if (tree[rival].scope != Member::Scope::Own) return uses_start ? Rivalry::Possible : Rivalry::None;
  if (!is_used && is_other_version(rival, start, tree, fit)) return Rivalry::Likely;
  const bool is_idle = !looks_like_a_program(other) && tree[rival].named.empty();
  if ((is_used || is_idle) && reads_apart_from(start, rival, tree)) return Rivalry::Unlikely;
  const bool is_named = tree[start].has_problems_name || fit(start).is_started_by_project;
  return is_named && !uses_start ? Rivalry::Unlikely : Rivalry::Possible;
}

bool is_started_by(std::string_view project_files, const Source& source) {
  const std::string setting(source.syntax().files.start_setting);
  std::string stem;
  return !setting.empty() && !project_files.empty() && RE2::PartialMatch(project_files, setting, &stem) &&
         stem == stem_of(source.name);
}

Message why_undecided(const Indices& candidates, const CodeTree& tree) {
  const Language* first = tree.source(candidates.front()).language;
  for (const std::size_t i : candidates) {
    if (!can_mix(first, tree.source(i).language)) {
      const auto [one, other] = std::minmax(first, tree.source(i).language);
      return {why::two_languages, {{"one", one->name}, {"other", other->name}}};
    }
  }
  const auto names = list_of(candidates, [&](std::size_t i) { return tree.source(i).name; });
  return {why::no_clear_start, {{"files", escape_line(shorten(join(names, ", "), 300))}}};
}

}  // namespace judge
