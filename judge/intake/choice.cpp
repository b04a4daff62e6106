#include "intake/choice.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "intake/choice_wording.hpp"
#include "source/wording.hpp"

namespace judge {
namespace {

Project project_of(const std::vector<HandedSource>& sources, std::size_t problem,
                   const ProvidedSources& provided, const Language* language) {
  using enum Member::Scope;
  std::vector<Member> members;
  for (const auto& source : sources) {
    members.push_back(member_of(source, !source.claim                      ? Loose
                                        : source.claim->problem == problem ? Own
                                                                           : Foreign));
    members.back().name_penalty += source.is_generated ? 2 : 0;
  }
  for (const auto& [id, files] : provided) {
    if (language == nullptr || (!id.empty() && id != language->id)) continue;
    for (const Source& file : files) members.push_back(member_of(file, Provided));
  }
  return Project(std::move(members));
}

class Chooser {
 public:
  Chooser(const std::vector<HandedSource>& sources, Project project)
      : sources_(sources), project_(std::move(project)) {
    for (std::size_t i = 0; i < sources.size(); ++i) {
      if (member(i).scope == Member::Scope::Own && !sources[i].is_blank) own_.push_back(i);
    }
  }

  /// Nothing unless the problem has a driver in this language, and it needs something of the student's.
  std::optional<Choice> from_driver(const Language& language) const {
    const auto driver = project_.driver(language);
    if (!driver) return std::nullopt;
    const Indices files = files_of({*driver});
    const auto is_for_others = [&](std::size_t i) { return member(i).scope == Member::Scope::Foreign; };
    if (std::ranges::all_of(files, is_for_others)) return std::nullopt;
    Choice choice{.files = files, .lead = files.front()};
    for (const std::size_t i : files) {
      if (sources_[i].language != nullptr) choice.lead = i;
      if (!sources_[i].symbols.has_main) continue;
      choice.mended.push_back({assembly_note::main_not_used, {{"file", sources_[i].name}}});
    }
    return finish(std::move(choice));
  }

  /// The file that the program starts from, or the likeliest one if none can start.
  Shortlist shortlist(std::string_view project_files) const {
    Shortlist list{own_};
    std::erase_if(list.left, [&](std::size_t i) { return sources_[i].language == nullptr; });
    list.prefer(why::assigned, [&](auto i) { return claim(i).strength == Claim::Strength::Assigned; });
    list.prefer([&](auto i) { return !member(i).is_replaced; });
    list.prefer([&](auto i) { return sources_[i].can_start; });
    project_.prefer_programs(list);
    if (std::ranges::any_of(list.left, [&](auto i) { return is_named_main(sources_[i].name); })) {
      list.prefer(why::by_name, [&](auto i) { return !is_namesake_helper(i); });
    }
    const auto is_reading_main = [&](auto i) {
      return is_named_main(sources_[i].name) && project_.reaches_input(i);
    };
    if (std::ranges::any_of(list.left, is_reading_main)) {
      list.prefer(why::reads_input, [&](auto i) { return !is_namesake(i) || project_.reaches_input(i); });
    }
    list.prefer(why::by_name, [&](auto i) { return static_cast<int>(claim(i).strength); });
    list.prefer(why::by_folder, [&](std::size_t i) {
      const std::string& named = claim(i).folder.empty() ? sources_[i].name : claim(i).folder;
      const auto depth = std::ranges::count(named, '/') - (claim(i).folder.empty() ? 0 : 1);
      return claim(i).by_file || !claim(i).folder.empty() ? -static_cast<int>(depth) : 0;
    });
    list.prefer(why::by_name, [&](auto i) { return !claim(i).folder.empty() && claim(i).by_file; });
    project_.prefer_likely_start(list);
    list.prefer(why::named_by_project,
                [&](auto i) { return has_text(project_files, base_name(sources_[i].name)); });
    return list;
  }

  Choice from_own_start(Shortlist list, bool is_called) const {
    const std::size_t best = list.left.front();
    Choice choice{.lead = best, .reason = list.reason};
    if (sources_[best].can_start) choice.start = best;
    // Without a `main` it is still the student's work: a test may call it, or else it is a CE.
    const bool takes_all = is_called || !choice.start;
    choice.files = files_of(takes_all ? with_all_parts(best) : Indices{best});
    std::erase_if(list.left,
                  [&](auto i) { return i != best && (contains(choice.files, i) || is_copy(i, best)); });
    if (!takes_all && list.left.size() > 1) {
      choice.undecided = list.left;
      for (const std::size_t i : list.left) {
        std::ranges::copy(files_of({i}), std::back_inserter(choice.files));
      }
    }
    return finish(std::move(choice));
  }

  Indices headers() const { return own_; }

 private:
  const Member& member(std::size_t i) const { return project_.members()[i]; }
  const Claim& claim(std::size_t i) const { return *sources_[i].claim; }

  /// A file such as `SumDemo.java`, which has the problem's name in its own.
  bool is_namesake(std::size_t i) const {
    return claim(i).strength == Claim::Strength::Partial && claim(i).by_file;
  }

  /// A script such as `sum_utils.py`, which has no sign of being a program.
  bool is_namesake_helper(std::size_t i) const {
    return is_namesake(i) && !sources_[i].has_entry && !sources_[i].reads_input && member(i).uses.empty();
  }

  Indices files_of(Indices roots) const {
    Indices files = project_.program_from(std::move(roots));
    std::erase_if(files, [&](std::size_t i) { return i >= sources_.size(); });
    return files;
  }

  Indices with_all_parts(std::size_t lead) const {
    Indices roots{lead};
    Names defined = sources_[lead].symbols.defines;
    for (const std::size_t i : own_) {
      const Source& source = sources_[i];
      const bool is_part = source.language == nullptr || can_mix(source.language, sources_[lead].language);
      const bool clashes = have_a_name_in_common(source.symbols.defines, defined);
      if (!is_part || clashes || source.symbols.has_main || member(i).is_replaced ||
          member(i).name_penalty > member(lead).name_penalty ||
          lists_word(source.syntax().files.descriptors, base_name(source.name))) {
        continue;
      }
      defined.insert(source.symbols.defines.begin(), source.symbols.defines.end());
      roots.push_back(i);
    }
    return roots;
  }

  bool has_same_text(std::size_t a, std::size_t b) const {
    return sources_[a].text == sources_[b].text && sources_[a].language == sources_[b].language;
  }

  /// The whole programs are compared: a backup may differ only in a file beside its `main`.
  bool is_copy(std::size_t a, std::size_t b) const {
    return has_same_text(a, b) &&
           std::ranges::is_permutation(files_of({a}), files_of({b}),
                                       [&](auto x, auto y) { return has_same_text(x, y); });
  }

  Choice finish(Choice choice) const {
    for (const std::size_t i : own_) {
      if (contains(choice.files, i)) continue;
      const auto is_same = [&](std::size_t file) { return has_same_text(file, i); };
      const bool could_start = choice.start && sources_[i].can_start && !sources_[i].is_generated;
      if (member(i).is_replaced) {
        choice.replaced.push_back(i);
      } else if (could_start ? is_copy(i, *choice.start) : std::ranges::any_of(choice.files, is_same)) {
        choice.copies.push_back(i);
      } else if (member(i).is_test) {
        choice.tests.push_back(i);
      } else if (could_start) {
        choice.rivals.push_back(i);
      }
    }
    for (const std::size_t i : choice.files) {
      for (const auto& [reference, name] : member(i).corrections) {
        choice.mended.push_back({assembly_note::reference_corrected,
                                 {{"file", sources_[i].name}, {"asked", reference->name}, {"meant", name}}});
      }
    }
    return choice;
  }

  const std::vector<HandedSource>& sources_;
  Project project_;
  Indices own_;
};

/// Those of the student's sources, and then those that its headers alone could be in. Of the languages, the
/// later come first.
std::vector<const Language*> languages_to_try(const std::vector<HandedSource>& sources, std::size_t problem,
                                              const std::vector<Language>& languages) {
  std::vector<const Language*> found;
  for (const bool for_headers : {false, true}) {
    for (std::size_t left = languages.size(); left > 0; --left) {
      const Language& language = languages[left - 1];
      const auto is_written_in = [&](const HandedSource& source) {
        if (source.is_blank || (source.claim && source.claim->problem != problem)) return false;
        return for_headers ? source.language == nullptr && language.allowed && !language.headers.empty()
                           : source.language == &language;
      };
      if (std::ranges::any_of(sources, is_written_in) && !contains(found, &language)) {
        found.push_back(&language);
      }
    }
  }
  return found;
}

}  // namespace

Choice choose_program(const std::vector<HandedSource>& sources, std::size_t problem,
                      const ProvidedSources& provided, const std::vector<Language>& languages,
                      std::string_view project_files, bool is_called) {
  if (!provided.empty() && !is_called) {
    for (const Language* language : languages_to_try(sources, problem, languages)) {
      const Chooser chooser(sources, project_of(sources, problem, provided, language));
      if (auto choice = chooser.from_driver(*language)) return *choice;
    }
  }
  const Chooser alone(sources, project_of(sources, problem, provided, nullptr));
  const Shortlist list = alone.shortlist(project_files);
  if (list.left.empty()) {
    const Indices headers = provided.empty() && !is_called ? Indices() : alone.headers();
    return {.files = headers, .lead = headers.empty() ? 0 : headers.front()};
  }
  if (provided.empty()) return alone.from_own_start(list, is_called);
  const Chooser with_provided(sources,
                              project_of(sources, problem, provided, sources[list.left.front()].language));
  return with_provided.from_own_start(with_provided.shortlist(project_files), is_called);
}

}  // namespace judge
