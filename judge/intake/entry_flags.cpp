#include "intake/entry_flags.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge {
namespace {

constexpr std::size_t most_flags_on_entries = 5;

std::optional<std::size_t> problem_named_by(const Entry& entry, const ProblemNames& problems) {
  for (const auto part : split(entry.name, '/')) {
    if (const auto problem = problems.exactly(part.substr(0, part.find('.')))) return problem;
  }
  return std::nullopt;
}

}  // namespace

void flag_entries(Bundle& bundle, const ProblemNames& problems) {
  const auto& programs = bundle.hand_in.programs;
  const bool has_source =
      std::ranges::any_of(bundle.entries, [](auto& entry) { return entry.content && !entry.name.empty(); });
  const bool has_program = std::ranges::any_of(programs, [](auto& program) { return program.has_value(); });
  std::size_t flagged = 0;
  for (const auto& entry : bundle.entries) {
    const auto problem =
        programs.size() == 1 ? 0 : problem_named_by(entry, problems).value_or(programs.size());
    const bool is_missing = problem < programs.size() && !programs[problem];
    const bool foreign = entry.kind == Entry::Kind::File && !entry.content;
    const bool built = entry.kind == Entry::Kind::Clutter && entry.reason.is(wording::in_build_folder);
    const bool instead = (foreign && !has_source) || (built && !has_program) ||
                         (is_missing && (built || (foreign && problem_named_by(entry, problems))));
    if (entry.kind != Entry::Kind::Refused && !instead) continue;
    if (++flagged > most_flags_on_entries) continue;
    const Message reason = foreign ? wording::not_source : entry.reason;
    bundle.note(Note::Level::Flag,
                Message(wording::entry_not_graded,
                        {{"file", entry.name}, {"reason", reason.text}, {"reason_kind", reason.kind}}),
                problem < programs.size() ? problems.id(problem) : "");
  }
  if (flagged > most_flags_on_entries) {
    bundle.note(Note::Level::Flag,
                Message(wording::more_files_not_graded, {{"count", flagged - most_flags_on_entries}}));
  }
}

}  // namespace judge
