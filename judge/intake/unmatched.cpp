#include "intake/unmatched.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge {
namespace {

constexpr std::size_t most_entries_named = 5;

/// An entry that was not graded, though it may be work.
struct Leftover {
  const Entry* entry = nullptr;
  Message reason;
  std::optional<std::size_t> problem;  ///< Absent if it may be for any.
  bool is_noted = false;

  std::vector<MessageValue> values() const {
    return {{"file", entry->name}, {"reason", reason.text}, {"reason_kind", reason.kind}};
  }

  bool is_empty() const { return reason.is(wording::empty_file) || reason.is(wording::empty_archive); }
};

std::optional<std::size_t> problem_in_path(std::string_view path, const ProblemNames& problems) {
  for (const auto part : split(path, '/')) {
    if (const auto problem = problems.exactly(part.substr(0, part.find('.')))) return problem;
  }
  return std::nullopt;
}

/// A repository that was made from a template has such files before the student has written anything.
bool is_boilerplate(const Entry& entry) {
  return is_project_file(entry.name) || lists_word("readme license licence", to_lower(stem_of(entry.name)));
}

std::vector<Leftover> leftovers_of(const Bundle& bundle, const ProblemNames& problems) {
  const auto& programs = bundle.hand_in.programs;
  const bool has_source =
      std::ranges::any_of(bundle.entries, [](auto& entry) { return entry.content && !entry.name.empty(); });
  const bool has_program = std::ranges::any_of(programs, [](auto& program) { return program.has_value(); });
  std::vector<Leftover> leftovers;
  for (const Entry& entry : bundle.entries) {
    auto named = problem_in_path(entry.name, problems);
    const bool is_for_missing = named && *named < programs.size() && !programs[*named];
    const bool is_not_code = entry.kind == Entry::Kind::File && !entry.content && !entry.is_in_project;
    const bool is_build_output =
        entry.kind == Entry::Kind::Clutter && entry.reason.is(wording::in_build_folder);
    const bool may_be_work =
        (is_not_code && !is_boilerplate(entry) && (is_for_missing || (!has_source && !has_program))) ||
        (is_build_output && (is_for_missing || !has_program));
    if (entry.kind != Entry::Kind::Refused && !may_be_work) continue;
    if (!named && !entry.reason.is(wording::matches_no_problem)) named = problems.within(entry.name);
    if (programs.size() == 1) named = 0;
    Message reason = !is_not_code      ? entry.reason
                     : entry.size == 0 ? wording::empty_file
                                       : wording::not_source;
    leftovers.push_back({&entry, std::move(reason), named});
  }
  return leftovers;
}

void doubt_missing_program(Bundle& bundle, std::vector<Leftover>& leftovers, std::size_t problem,
                           const std::string& id) {
  std::vector<Leftover*> candidates;
  for (Leftover& one : leftovers) {
    if (!one.is_empty() && one.problem.value_or(problem) == problem) candidates.push_back(&one);
  }
  if (candidates.empty()) return;
  // The first one is explained, so it should be one that is named after the problem, or that can be assigned.
  std::ranges::stable_sort(
      candidates, {}, [](const Leftover* one) { return std::pair(!one->problem, !one->entry->content); });
  std::vector<std::string> others;
  for (Leftover* one : candidates) {
    one->is_noted = true;
    if (one != candidates.front()) others.push_back(one->entry->name);
  }
  const Entry& first = *candidates.front()->entry;
  std::vector<MessageValue> values = candidates.front()->values();
  values.emplace_back(
      "more",
      others.empty()
          ? ""
          : Message(wording::more_files_not_graded, {{"files", shorten(join(others, ", "), 200)}}).text);
  if (first.content) values.emplace_back("assignment", assignment_of(first, id));
  bundle.note(Note::Level::Flag,
              Message(first.content ? wording::unmatched_source : wording::unmatched_entry, values), id);
}

}  // namespace

void note_unmatched_entries(Bundle& bundle, const ProblemNames& problems) {
  const auto& programs = bundle.hand_in.programs;
  std::vector<Leftover> leftovers = leftovers_of(bundle, problems);
  for (std::size_t problem = 0; problem < programs.size(); ++problem) {
    if (!programs[problem]) doubt_missing_program(bundle, leftovers, problem, problems.id(problem));
  }
  std::erase_if(leftovers, [](const Leftover& one) { return one.is_noted; });
  leftovers.resize(std::min(leftovers.size(), most_entries_named));
  for (const Leftover& one : leftovers) {
    const bool is_graded = one.problem && *one.problem < programs.size();
    const bool is_backup = one.entry->content && backup_marks(one.entry->name) > 0;
    bundle.note(is_backup ? Note::Level::Info : Note::Level::Flag,
                Message(wording::entry_not_graded, one.values()), is_graded ? problems.id(*one.problem) : "");
  }
}

std::string assignment_of(const Entry& entry, const std::string& problem) {
  return shell_quote(entry.path + "=" + problem);
}

}  // namespace judge
