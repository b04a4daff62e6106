#include "intake/choice.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "intake/choice_wording.hpp"
#include "source/start.hpp"
#include "source/wording.hpp"

namespace judge {
namespace {

/// The hand-in's sources, and after them those that the problem provides in the language.
CodeTree tree_of(const std::vector<HandedSource>& sources, std::size_t problem,
                 const ProvidedSources& provided, const Language* language) {
  using enum Member::Scope;
  std::vector<Member> members;
  for (const auto& source : sources) {
    const auto& claim = source.claim;
    const auto scope = !claim ? Loose : claim->problem == problem ? Own : Foreign;
    const bool is_named = scope == Own && claim->by_file && claim->strength >= Claim::Strength::Exact;
    members.push_back({&source, scope, is_named, source.is_generated ? 2 : 0});
  }
  for (const auto& [id, files] : provided) {
    if (language == nullptr || (!id.empty() && id != language->id)) continue;
    for (const Source& file : files) members.push_back({&file, Provided});
  }
  return CodeTree(std::move(members));
}

class Chooser {
 public:
  Chooser(const std::vector<HandedSource>& sources, CodeTree tree, std::string_view project_files,
          bool is_called)
      : sources_(sources), tree_(std::move(tree)), project_files_(project_files), is_called_(is_called) {
    for (std::size_t i = 0; i < sources.size(); ++i) {
      if (tree_[i].scope == Member::Scope::Own && !sources[i].is_blank) own_.push_back(i);
    }
  }

  /// Nothing unless the problem's driver or tests in this language name something of the student's.
  std::optional<Choice> from_provided(const Language& language) const {
    const Indices callers = callers_in(language);
    Indices roots = students_among(tree_.reached_from(callers));
    const auto is_for_others = [&](std::size_t i) { return tree_[i].scope == Member::Scope::Foreign; };
    if (std::ranges::all_of(roots, is_for_others)) return std::nullopt;
    Choice choice{.lead = roots.front()};
    for (const std::size_t i : roots) {
      if (sources_[i].language != nullptr && !is_for_others(i)) choice.lead = i;
    }
    const auto has_cases = [&](std::size_t i) { return tree_.source(i).uses_test_framework; };
    if (is_called_) add_all_parts(roots, choice.lead, language, std::ranges::none_of(callers, has_cases));
    choice.files = files_of(roots, choice.lead, language);
    for (const std::size_t i : choice.files) {
      if (is_called_ || !sources_[i].has_main) continue;
      choice.mended.push_back({assembly_note::main_not_used, {{"file", sources_[i].name}}});
    }
    return finish(std::move(choice));
  }

  /// The file that the program starts from, or the likeliest one if none can start.
  Shortlist shortlist() const {
    Shortlist list{candidates()};
    list.prefer(why::assigned, [&](std::size_t i) { return is_assigned(i); });
    keep_best(list.left, [&](std::size_t i) { return is_called_ || sources_[i].can_start; });
    list.prefer(why::accepted_language, [&](std::size_t i) { return sources_[i].language->allowed; });
    prefer_likely_start(list, tree_, name_fits());
    keep_best(list.left, [&](std::size_t i) { return sources_[i].can_start; });
    return list;
  }

  Choice from_own_start(Shortlist list) const {
    const std::size_t best = list.left.front();
    const Language& language = *sources_[best].language;
    Choice choice{.lead = best, .reason = list.reason};
    if (sources_[best].can_start) choice.start = best;
    Indices roots{best};
    // Without a `main` it is still the student's work: a test may call it, or else it is a CE.
    const bool takes_all = is_called_ || !choice.start;
    if (takes_all) add_all_parts(roots, best, language, true);
    choice.files = files_of(roots, best, language);
    std::erase_if(list.left,
                  [&](auto i) { return i != best && (contains(choice.files, i) || is_copy(i, best)); });
    if (!takes_all && list.left.size() > 1) {
      choice.undecided = list.left;
      for (const std::size_t i : list.left)
        std::ranges::copy(students_among(tree_.reached_from({i})), std::back_inserter(choice.files));
    }
    choice = finish(std::move(choice));
    for (const std::size_t i : candidates()) {
      const bool is_rival = is_called_ ? !contains(choice.files, i) : i != best && sources_[i].can_start;
      if (!is_rival || contains(choice.copies, i) || is_assigned(best) > is_assigned(i) ||
          !sources_[i].language->allowed || !may_be_meant(i, best, tree_, name_fits())) {
        continue;
      }
      choice.is_open = true;
      if (!contains(choice.rivals, i) && !contains(choice.files, i)) choice.rivals.push_back(i);
    }
    return choice;
  }

  Indices headers() const { return own_; }

 private:
  bool is_assigned(std::size_t i) const { return sources_[i].claim->strength == Claim::Strength::Assigned; }

  Indices candidates() const {
    Indices files = own_;
    std::erase_if(files, [&](std::size_t i) { return sources_[i].language == nullptr; });
    keep_best(files, [&](std::size_t i) { return !tree_[i].is_replaced; });
    return files;
  }

  NameFits name_fits() const {
    return [this](std::size_t i) {
      const Claim& claim = *sources_[i].claim;
      NameFit fit{.is_partial = claim.strength == Claim::Strength::Partial,
                  .is_in_project_file = has_text(project_files_, base_name(sources_[i].name))};
      if (claim.strength < Claim::Strength::Exact || (claim.folder.empty() && !claim.by_file)) return fit;
      // The name that lies nearest to the top fits best, and then a file that has it as well as its folder.
      constexpr int at_top = 10'000;
      const std::string_view above = claim.folder.empty() ? sources_[i].name : folder_above(claim.folder);
      fit.exact = at_top - 2 * static_cast<int>(std::ranges::count(above, '/')) +
                  static_cast<int>(claim.by_file && !claim.folder.empty());
      return fit;
    };
  }

  Indices callers_in(const Language& language) const {
    if (!is_called_ && !tree_.driver(language)) return {};
    Indices callers;
    for (std::size_t i = sources_.size(); i < tree_.size(); ++i) {
      if (can_mix(tree_.source(i).language, &language)) callers.push_back(i);
    }
    return callers;
  }

  Indices students_among(Indices files) const {
    std::erase_if(files, [&](std::size_t i) { return i >= sources_.size(); });
    return files;
  }

  /// Whether it could be compiled together with `lead`, and is not set aside.
  bool may_join(std::size_t i, std::size_t lead, const Language& language) const {
    const Source& source = sources_[i];
    const bool fits =
        can_mix(source.language, &language) || contains(language.headers, last_extension(source.name));
    return fits && !tree_[i].is_replaced && tree_[i].aside <= tree_[lead].aside &&
           !lists_word(source.syntax().files.descriptors, base_name(source.name));
  }

  void add_all_parts(Indices& roots, std::size_t lead, const Language& language, bool with_programs) const {
    std::ranges::copy_if(own_, std::back_inserter(roots), [&](std::size_t i) {
      return may_join(i, lead, language) && (with_programs || !sources_[i].has_main);
    });
  }

  /// What the roots name, and the sources that can belong to a program without being named.
  Indices files_of(Indices roots, std::size_t lead, const Language& language) const {
    const Indices named = tree_.reached_from(roots);
    const auto is_shared_header = [&](std::size_t i) {
      return tree_.source(i).language == nullptr && (contains(named, i) || tree_[i].is_provided());
    };
    std::ranges::copy_if(own_, std::back_inserter(roots), [&](std::size_t i) {
      const Source& source = sources_[i];
      const Joining joining = source.syntax().joining;
      return source.language != nullptr && joining != Joining::Imports && !source.has_entry &&
             may_join(i, lead, language) &&
             (joining == Joining::Always || (source.defines.empty() && !tree_[i].has_problems_name) ||
              std::ranges::any_of(tree_[i].named, is_shared_header));
    });
    return students_among(tree_.reached_from(std::move(roots)));
  }

  bool has_same_text(std::size_t a, std::size_t b) const {
    return sources_[a].text == sources_[b].text && sources_[a].language == sources_[b].language;
  }

  /// All that they name is compared too: a backup may differ only in a file beside its `main`.
  bool is_copy(std::size_t a, std::size_t b) const {
    return has_same_text(a, b) &&
           std::ranges::is_permutation(students_among(tree_.reached_from({a})),
                                       students_among(tree_.reached_from({b})),
                                       [&](auto x, auto y) { return has_same_text(x, y); });
  }

  Choice finish(Choice choice) const {
    for (const std::size_t i : own_) {
      if (contains(choice.files, i)) continue;
      const auto is_same = [&](std::size_t file) { return has_same_text(file, i); };
      const bool could_start = choice.start && sources_[i].can_start && !sources_[i].is_generated;
      if (tree_[i].is_replaced) {
        choice.replaced.push_back(i);
      } else if (could_start ? is_copy(i, *choice.start) : std::ranges::any_of(choice.files, is_same)) {
        choice.copies.push_back(i);
      } else if (tree_[i].is_test) {
        choice.tests.push_back(i);
      } else if (could_start) {
        choice.rivals.push_back(i);
      }
    }
    for (const std::size_t i : choice.files) {
      for (const auto& [reference, name] : tree_[i].corrections) {
        choice.mended.push_back({assembly_note::reference_corrected,
                                 {{"file", sources_[i].name}, {"asked", reference->name}, {"meant", name}}});
      }
    }
    return choice;
  }

  const std::vector<HandedSource>& sources_;
  CodeTree tree_;
  std::string_view project_files_;
  bool is_called_;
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
  const auto chooser_for = [&](const Language* language) {
    return Chooser(sources, tree_of(sources, problem, provided, language), project_files, is_called);
  };
  if (!provided.empty()) {
    for (const Language* language : languages_to_try(sources, problem, languages)) {
      if (auto choice = chooser_for(language).from_provided(*language)) return *choice;
    }
  }
  const Chooser alone = chooser_for(nullptr);
  const Shortlist list = alone.shortlist();
  if (list.left.empty()) {
    const Indices headers = provided.empty() && !is_called ? Indices() : alone.headers();
    return {.files = headers, .lead = headers.empty() ? 0 : headers.front()};
  }
  if (provided.empty()) return alone.from_own_start(list);
  const Chooser with_provided = chooser_for(sources[list.left.front()].language);
  return with_provided.from_own_start(with_provided.shortlist());
}

}  // namespace judge
