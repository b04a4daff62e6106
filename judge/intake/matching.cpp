#include "intake/matching.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "intake/sources.hpp"

namespace judge {
namespace {

/// Why a source is thought to be for a problem.
struct Claim {
  enum class Strength { OnlyProblem, Partial, Exact, Assigned };

  std::size_t problem = 0;
  Strength strength = Strength::OnlyProblem;
  std::string folder;    ///< That is named after the problem, with its final `/`; or empty.
  bool by_file = false;  ///< The file itself is named after it.
};

using NameLookup = std::optional<std::size_t> (ProblemNames::*)(std::string_view) const;

std::optional<Claim> claim_by_names(const Source& source, const ProblemNames& problems, NameLookup lookup,
                                    Claim::Strength strength) {
  std::optional<Claim> claim;
  std::string folder;
  for (const auto part : split(folder_part(source.name()), '/')) {
    folder.append(part).append("/");
    if (const auto problem = (problems.*lookup)(archive_stem(part).value_or(part))) {
      claim = Claim{*problem, strength, folder};
    }
  }
  const auto by_file = (problems.*lookup)(stem_of(source.name()));
  if (!by_file) return claim;
  if (claim && claim->problem == *by_file) {
    claim->by_file = true;
  } else if (source.starts_program || (!claim && strength == Claim::Strength::Exact)) {
    claim = Claim{*by_file, strength, "", true};
  }
  return claim;
}

std::size_t depth_of(std::string_view path) { return std::ranges::count(path, '/'); }

class Matcher {
 public:
  Matcher(Bundle& bundle, const IntakeOptions& options, const ProblemNames& problems)
      : bundle_(bundle),
        options_(options),
        problems_(problems),
        sources_(study_sources(bundle, options.languages, problems)),
        taken_(sources_.size()) {
    for (const auto& source : sources_) claims_.push_back(claim_of(source));
  }

  void match() {
    for (std::size_t problem = 0; problem < options_.problems.size(); ++problem) {
      bundle_.hand_in.programs.push_back(choose_program(problem));
    }
    for (std::size_t i = 0; i < sources_.size(); ++i) {
      if (!taken_[i]) explain_leftover(i);
    }
    if (options_.problems.size() == 1) flag_if_all_is_for_others();
  }

 private:
  using Indices = std::vector<std::size_t>;

  std::optional<Claim> claim_of(const Source& source) const {
    auto claim = claim_by_names(source, problems_, &ProblemNames::exactly, Claim::Strength::Exact);
    if (!claim) claim = claim_by_names(source, problems_, &ProblemNames::within, Claim::Strength::Partial);
    if (const std::string* id = assigned_problem(options_, source.entry->path)) {
      return Claim{problems_.exactly(*id).value_or(0), Claim::Strength::Assigned, claim ? claim->folder : ""};
    }
    return claim || options_.problems.size() > 1 ? claim : Claim{};
  }

  bool is_for(std::size_t i, std::size_t problem) const { return claims_[i] && claim(i).problem == problem; }
  const Claim& claim(std::size_t i) const { return *claims_[i]; }

  auto rank(std::size_t i) const {
    const Source& source = sources_[i];
    const bool in_folder = !claim(i).folder.empty();
    const bool is_main_script =
        starts_from_one_file(*source.language) && to_lower(stem_of(source.name())) == "main";
    const std::size_t depth = in_folder ? depth_of(claim(i).folder) - 1 : depth_of(source.name());
    const auto shallowness = claim(i).by_file || in_folder ? -static_cast<int>(depth) : 0;
    return std::tuple(claim(i).strength, !source.is_test, shallowness, in_folder && claim(i).by_file,
                      is_main_script);
  }

  /// The files that could be the main file of the problem's program, the most likely first.
  Indices candidates_for(std::size_t problem) const {
    Indices all;
    for (std::size_t i = 0; i < sources_.size(); ++i) {
      if (is_for(i, problem) && sources_[i].language != nullptr && !sources_[i].is_blank) all.push_back(i);
    }
    std::ranges::stable_sort(all, std::greater(), [&](std::size_t i) { return rank(i); });
    Indices starts = all;
    std::erase_if(starts, [&](std::size_t i) { return !sources_[i].starts_program; });
    // Without a `main` it is still the student's work: the problem may provide one, or else it is a CE.
    if (starts.empty() && !all.empty()) starts.push_back(all.front());
    return starts;
  }

  /// Whether a file that nothing includes should still be compiled with `start`, as an IDE would do.
  bool comes_along(std::size_t i, std::size_t start, bool alone) const {
    const Source& source = sources_[i];
    const Language& language = *sources_[start].language;
    if (source.starts_program || (source.is_test && !sources_[start].is_test)) return false;
    if (!is_for(i, claim(start).problem) || claim(i).folder != claim(start).folder) return false;
    const bool is_header = contains(language.headers, to_lower(fs::path(source.name()).extension().string()));
    const bool links_with = source.language != nullptr && language.conventions == Conventions::Gcc &&
                            source.language->conventions == Conventions::Gcc;
    if (source.language != &language && !is_header && !links_with) return false;
    return alone || folder_part(source.name()) == folder_part(sources_[start].name());
  }

  Indices files_of(std::size_t start, bool alone) const {
    Indices files{start};
    for (std::size_t i = 0; i < sources_.size(); ++i) {
      if (i != start && comes_along(i, start, alone)) files.push_back(i);
    }
    std::set<std::size_t> seen(files.begin(), files.end());
    for (std::size_t next = 0; next < files.size(); ++next) {
      for (const std::size_t used : sources_[files[next]].uses) {
        if (seen.insert(used).second) files.push_back(used);
      }
    }
    return {seen.begin(), seen.end()};
  }

  /// The whole programs are compared: a backup may differ only in a file beside its `main`.
  bool is_copy(std::size_t a, std::size_t b) const {
    const auto same = [&](std::size_t x, std::size_t y) {
      return sources_[x].entry->content == sources_[y].entry->content;
    };
    return same(a, b) && sources_[a].language == sources_[b].language &&
           std::ranges::is_permutation(files_of(a, false), files_of(b, false), same);
  }

  std::string names_of(const Indices& indices) const {
    return shorten(join(list_of(indices, [&](std::size_t i) { return sources_[i].original_name; }), ", "),
                   300);
  }

  void set_aside(const Indices& indices, const std::string& reason) {
    for (const std::size_t i : indices) reasons_.emplace(i, reason);
  }

  std::optional<Program> choose_program(std::size_t problem) {
    const std::string& id = problems_.id(problem);
    const Indices candidates = candidates_for(problem);
    if (candidates.empty()) return std::nullopt;
    const std::size_t best = candidates.front();
    const Indices files = files_of(best, candidates.size() == 1);
    Indices rivals;
    for (const std::size_t i : candidates) {
      if (contains(files, i)) continue;
      const bool copy = is_copy(i, best);
      set_aside(files_of(i, false),
                copy ? "a copy of " + sources_[best].original_name : "another candidate for " + id);
      if (!copy) rivals.push_back(i);
    }
    if (!rivals.empty() && rank(rivals.front()) == rank(best)) {
      rivals.insert(rivals.begin(), best);
      set_aside(files, "another candidate for " + id);
      bundle_.note(Note::Kind::Flag,
                   fmt::format("Not graded: {} could each be the program.", names_of(rivals)), id);
      return std::nullopt;
    }
    if (!rivals.empty() && claim(best).strength != Claim::Strength::Assigned) {
      bundle_.note(Note::Kind::Flag,
                   fmt::format("{} was graded, and not {}.", names_of({best}), names_of(rivals)), id);
    } else if (claim(best).strength == Claim::Strength::Partial) {
      bundle_.note(Note::Kind::Info, fmt::format("{} was matched by a part of its name.", names_of({best})),
                   id);
    }
    return assemble(best, files, id);
  }

  /// File names are made relative to the folder that they all share, so that an extra outer folder changes
  /// nothing.
  std::optional<Program> assemble(std::size_t start, const Indices& files, const std::string& id) {
    std::string_view root = folder_part(sources_[start].name());
    Bytes size = 0;
    for (const std::size_t i : files) {
      while (!sources_[i].name().starts_with(root)) root = folder_part(root.substr(0, root.size() - 1));
      size += sources_[i].entry->size;
    }
    if (size > largest_submission || files.size() > most_submission_files) {
      set_aside(files, "part of a submission that is too large");
      bundle_.note(Note::Kind::Flag,
                   fmt::format("Not graded: a submission may hold {} files and {}.", most_submission_files,
                               format_size(largest_submission)),
                   id);
      return std::nullopt;
    }
    Program program{sources_[start].entry->path};
    for (const std::size_t i : files) {
      const Entry& entry = *sources_[i].entry;
      const std::string name = entry.name.substr(root.size());
      if (!program.files.empty() && program.files.back().name == name) continue;
      program.files.push_back({name, entry.content.value_or(Blob()), entry.origin});
      taken_[i] = true;
    }
    if (files.size() > 1 && sources_[start].starts_program) {
      program.entry = sources_[start].name().substr(root.size());
    }
    return program;
  }

  /// Flags a student whose code is all named after other problems. They would get a zero, but may just have
  /// misnamed it.
  void flag_if_all_is_for_others() {
    if (!candidates_for(0).empty()) return;
    Indices others;
    for (std::size_t i = 0; i < sources_.size(); ++i) {
      if (sources_[i].starts_program) others.push_back(i);
    }
    if (others.empty()) return;
    bundle_.note(Note::Kind::Flag,
                 fmt::format("Not graded, as named after another problem: {}.", names_of(others)),
                 problems_.id(0));
  }

  void explain_leftover(std::size_t i) {
    const Source& source = sources_[i];
    if (reasons_.contains(i)) {
      source.entry->pass_over(reasons_.at(i));
    } else if (claims_[i] && claim(i).problem >= options_.problems.size()) {
      source.entry->pass_over("for " + problems_.id(claim(i).problem) + ", which is not being graded");
    } else if (source.is_blank) {
      source.entry->refuse("an empty file");
    } else if (source.language == nullptr) {
      source.entry->pass_over("a header that no graded program includes");
    } else {
      source.entry->refuse(claims_[i] ? "not part of the program that was graded" : unmatched_reason);
    }
  }

  Bundle& bundle_;
  const IntakeOptions& options_;
  const ProblemNames& problems_;
  std::vector<Source> sources_;
  std::vector<std::optional<Claim>> claims_;
  std::vector<bool> taken_;
  std::map<std::size_t, std::string> reasons_;
};

/// Sources in `build/` and the like are copies or generated, unless there are no others.
void pass_over_build_folders(Bundle& bundle, const IntakeOptions& options, const ProblemNames& problems) {
  const auto is_built = [&](const Entry& entry) {
    return assigned_problem(options, entry.path) == nullptr &&
           std::ranges::any_of(split(folder_part(entry.name), '/'),
                               [&](auto part) { return is_build_folder(part) && !problems.exactly(part); });
  };
  if (std::ranges::none_of(bundle.entries,
                           [&](const Entry& entry) { return entry.content && !is_built(entry); })) {
    return;
  }
  for (auto& entry : bundle.entries) {
    if (entry.kind == Entry::Kind::File && is_built(entry)) entry.pass_over(build_folder_reason);
  }
}

}  // namespace

const std::string* assigned_problem(const IntakeOptions& options, std::string_view path) {
  for (const auto& [assigned, problem] : options.assign) {
    if (is_within(path, assigned)) return &problem;
  }
  return nullptr;
}

void match_programs(Bundle& bundle, const IntakeOptions& options, const ProblemNames& problems) {
  pass_over_build_folders(bundle, options, problems);
  Matcher(bundle, options, problems).match();
}

}  // namespace judge
