#include "intake/sources.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "intake/choice_wording.hpp"

namespace judge {
namespace {

/// Takes off what an LMS or a browser adds, as in `Main-1.java` or `util (2).h`. Nothing if there is no such
/// suffix.
std::optional<std::string> before_renaming(std::string_view path) {
  constexpr std::size_t uuid_length = 36;
  const std::string_view name = base_name(path);
  const std::string_view stem = name.substr(0, name.find('.'));
  const auto cut_at = [&](std::size_t end) {
    return fmt::format("{}{}{}", folder_part(path), trim(stem.substr(0, end)), name.substr(stem.size()));
  };
  if (const std::size_t open = stem.rfind('('); open > 0 && open < stem.size() && stem.ends_with(')')) {
    if (parse_number<unsigned>(stem.substr(open + 1, stem.size() - open - 2))) return cut_at(open);
  }
  const std::string_view tail = stem.substr(stem.size() - std::min(stem.size(), uuid_length + 1));
  const bool has_uuid = tail.size() > uuid_length && tail[0] == '-' && std::ranges::count(tail, '-') == 5 &&
                        tail.find_first_not_of("0123456789abcdef-") == std::string_view::npos;
  const std::size_t dash = has_uuid ? stem.size() - tail.size() : stem.find_last_not_of("0123456789");
  if (dash == 0 || dash >= stem.size() - 1 || stem[dash] != '-') return std::nullopt;
  return cut_at(dash);
}

void add_expected_names(const Source& source, Names& names) {
  for (const Reference& reference : source.references) {
    // `#include <stack>` names a standard header, never the student's stack.cpp.
    if (!reference.in_angles || has_text(reference.name, ".")) names.emplace(base_name(reference.name));
  }
  for (const auto& name : source.quoted_files) {
    if (has_text(name, ".")) names.insert(name);
  }
  if (!source.syntax().names_files_after_types) return;
  names.insert(source.words.begin(), source.words.end());
  names.insert(source.defines.begin(), source.defines.end());
}

void restore_names(Bundle& bundle, const Names& names, const ProblemNames& problems) {
  const auto is_expected = [&](const Entry& entry, std::string_view path) {
    const std::string stem(stem_of(path));
    if (names.contains(base_name(path)) || is_project_file(path)) return true;
    return entry.content && (problems.exactly(stem) || is_named_main(path) || names.contains(stem) ||
                             names.contains(stem + ".h") || names.contains(stem + ".hpp"));
  };
  std::map<std::string, std::vector<Entry*>> wanted;
  for (auto& entry : bundle.entries) {
    if (entry.kind != Entry::Kind::File) continue;
    const std::string name(entry.content ? without_txt(entry.name) : entry.name);
    const auto earlier = before_renaming(name);
    wanted[earlier && !is_expected(entry, name) && is_expected(entry, *earlier) ? *earlier : name].push_back(
        &entry);
  }
  for (const auto& [name, rivals] : wanted) {
    if (rivals.size() > 1 || rivals[0]->name == name) continue;
    bundle.note(Note::Level::Info,
                {assembly_note::name_restored, {{"file", rivals[0]->name}, {"name", base_name(name)}}});
    rivals[0]->name = name;
  }
}

using NameLookup = std::optional<std::size_t> (ProblemNames::*)(std::string_view) const;

std::optional<Claim> claim_by_names(const Source& source, const ProblemNames& problems, NameLookup lookup,
                                    Claim::Strength strength) {
  std::optional<Claim> claim;
  std::string folder;
  for (const auto part : split(folder_part(source.name), '/')) {
    folder.append(part).append("/");
    const auto problem = (problems.*lookup)(archive_stem(part).value_or(part));
    if (problem && (!claim || claim->problem != *problem)) claim = Claim{*problem, strength, folder};
  }
  const auto by_file = (problems.*lookup)(stem_of(source.name));
  if (!by_file) return claim;
  if (claim && claim->problem == *by_file) {
    claim->by_file = true;
  } else if (source.can_start || (!claim && strength == Claim::Strength::Exact)) {
    claim = Claim{*by_file, strength, "", true};
  }
  return claim;
}

std::optional<Claim> claim_of(const HandedSource& source, const IntakeOptions& options,
                              const ProblemNames& problems) {
  auto claim = claim_by_names(source, problems, &ProblemNames::exactly, Claim::Strength::Exact);
  if (!claim) claim = claim_by_names(source, problems, &ProblemNames::within, Claim::Strength::Partial);
  if (const std::string* id = assigned_problem(options, source.entry->path)) {
    const std::size_t problem = problems.exactly(*id).value_or(0);
    return Claim{problem, Claim::Strength::Assigned, claim ? claim->folder : "",
                 claim && claim->problem == problem && claim->by_file};
  }
  return claim || options.problems.size() > 1 ? claim : Claim{};
}

}  // namespace

const std::string* assigned_problem(const IntakeOptions& options, std::string_view path) {
  for (const auto& [assigned, problem] : options.assign) {
    if (is_within(path, assigned)) return &problem;
  }
  return nullptr;
}

std::optional<Claim> claim_by_folder(std::string_view path, const ProblemNames& problems) {
  return claim_by_names({.name = std::string(folder_part(path))}, problems, &ProblemNames::exactly,
                        Claim::Strength::Exact);
}

std::vector<HandedSource> study_sources(Bundle& bundle, const IntakeOptions& options,
                                        const ProblemNames& problems,
                                        const std::vector<const Source*>& provided) {
  std::vector<HandedSource> sources;
  Names expected;
  for (const LanguageSupport* support : language_supports()) {
    for (const auto name : split_words(syntax_of(*support).files.implied)) expected.emplace(name);
  }
  for (auto& entry : bundle.entries) {
    if (entry.kind != Entry::Kind::File || !entry.content) continue;
    const SourceFile file{std::string(without_txt(entry.name)), *entry.content};
    sources.push_back({study_source(file, options.languages), &entry, entry.name});
    add_expected_names(sources.back(), expected);
  }
  for (const Source* source : provided) {
    expected.emplace(base_name(source->name));
    add_expected_names(*source, expected);
  }
  for (const auto& problem : options.problems) {
    for (const auto& name : problem.required_files) expected.emplace(base_name(name));
    for (const auto& name : problem.usual_files) expected.emplace(base_name(name));
  }
  restore_names(bundle, expected, problems);
  for (auto& source : sources) {
    source.name = source.entry->name;
    source.can_start &= !is_named_library(source.name);
    source.claim = claim_of(source, options, problems);
    source.is_generated =
        std::ranges::any_of(split(folder_part(source.name), '/'), [&](std::string_view part) {
          // Cargo and npm keep programs in `bin`.
          return is_build_folder(part) && part != "bin" && !problems.exactly(part);
        });
  }
  std::ranges::stable_sort(sources, {}, &HandedSource::name);
  return sources;
}

}  // namespace judge
