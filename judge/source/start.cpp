#include "source/start.hpp"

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
  const bool outer_reads = reads_apart_from(whole, part, tree);
  if (tree[part].has_problems_name && inner.has_entry && !outer.has_entry && !outer_reads) return false;
  const bool is_program = is_named_main(inner.name) || (inner.reads_input && !outer_reads);
  if (marks_in_name(outer) <= marks_in_name(inner)) {
    return !(is_program && starts_though_imported(tree[part]));
  }
  return !looks_like_a_program(inner) && !tree[part].has_problems_name;
}

}  // namespace

void prefer_likely_start(Shortlist& candidates, const CodeTree& tree, const NameFits& fit) {
  candidates.prefer(why::not_aside, [&](std::size_t i) { return -signs_against(tree[i]); });
  const Indices programs = candidates.left;
  candidates.prefer(why::not_used, [&](std::size_t i) {
    return std::ranges::none_of(programs, [&](std::size_t other) { return is_helper(i, other, tree); });
  });
  candidates.prefer(why::by_name, [&](std::size_t i) { return fit(i).exact; });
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

bool may_be_meant(std::size_t rival, std::size_t start, const CodeTree& tree, const NameFits& fit) {
  const Source& other = tree.source(rival);
  const Source& chosen = tree.source(start);
  const bool reads = tree.reaches_input(start);
  const bool rival_reads = tree.reaches_input(rival);
  // A numbered copy is as often the later version as the earlier.
  const int excused = static_cast<int>(is_numbered_copy(other.name));
  if (signs_against(tree[rival]) - excused > signs_against(tree[start]) || (reads && !rival_reads)) {
    return false;
  }
  if (contains(tree.reached_from({start}), rival)) {
    if (!starts_though_imported(tree[rival]) || reads_apart_from(start, rival, tree)) return false;
    // A `main` that starts the problem's file would name its function, but a script that tries it out may
    // too.
    return (tree[rival].has_problems_name && !chosen.has_entry) ||
           (other.reads_input && !is_named_main(chosen.name));
  }
  const bool has_a_name = fit(rival).exact >= fit(start).exact || fit(rival).is_partial;
  if (tree[start].has_problems_name && reads == rival_reads) return has_a_name || is_named_main(other.name);
  return rival_reads || looks_like_a_program(other) || !looks_like_a_program(chosen);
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
