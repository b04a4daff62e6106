#include "intake/choice.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "intake/choice_wording.hpp"
#include "source/wording.hpp"

namespace judge {
namespace {

class Chooser {
 public:
  Chooser(const std::vector<HandedSource>& sources, HandInTree tree, std::string_view project_files,
          bool is_called)
      : sources_(sources), tree_(std::move(tree)), project_files_(project_files), is_called_(is_called) {}

  /// Nothing unless the problem's driver or tests in this language name something of the student's.
  std::optional<Choice> from_provided(const Language& language) const {
    const Indices callers = callers_in(language);
    Indices roots = tree_.handed_in_reached_from(callers);
    const auto is_for_others = [&](std::size_t i) { return tree_[i].scope == Member::Scope::Foreign; };
    if (std::ranges::all_of(roots, is_for_others)) return std::nullopt;
    Choice choice{.lead = roots.front()};
    for (const std::size_t i : roots) {
      if (sources_[i].language != nullptr && !is_for_others(i)) choice.lead = i;
    }
    const auto has_cases = [&](std::size_t i) { return tree_.source(i).uses_test_framework; };
    if (is_called_) {
      tree_.add_all_parts(roots, choice.lead, language, std::ranges::none_of(callers, has_cases), true);
    }
    choice.files = tree_.program_files(roots, choice.lead, language);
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
    const bool is_named = sources_[best].claim->strength >= Claim::Strength::Partial;
    if (takes_all) tree_.add_all_parts(roots, best, language, true, is_named);
    choice.files = tree_.program_files(roots, best, language);
    std::erase_if(list.left,
                  [&](auto i) { return i != best && (contains(choice.files, i) || tree_.is_copy(i, best)); });
    if (!takes_all && list.left.size() > 1) {
      choice.undecided = list.left;
      choice.files = tree_.program_files(list.left, best, language);
    }
    choice = finish(std::move(choice));
    weigh_rivals(choice);
    return choice;
  }

  Indices headers() const { return tree_.own(); }

 private:
  bool is_assigned(std::size_t i) const {
    return sources_[i].claim && sources_[i].claim->strength == Claim::Strength::Assigned;
  }

  void weigh_rivals(Choice& choice) const {
    const auto merit = [&](Rivalry rivalry, std::size_t i) {
      return std::pair(rivalry, -backup_marks(sources_[i].name));
    };
    for (std::size_t i = 0; i < sources_.size(); ++i) {
      const HandedSource& other = sources_[i];
      if (other.language == nullptr || !other.language->allowed || other.is_blank || tree_[i].is_replaced ||
          tree_[i].scope == Member::Scope::Foreign || contains(choice.copies, i) ||
          is_assigned(choice.lead) > is_assigned(i) ||
          (is_called_ ? contains(choice.files, i) : i == choice.lead || !other.can_start)) {
        continue;
      }
      const Rivalry rivalry = rivalry_of(i, choice.lead, tree_, name_fits());
      if (rivalry == Rivalry::Likely && !contains(choice.rivals, i)) choice.rivals.push_back(i);
      if (merit(rivalry, i) <= merit(choice.rivalry, choice.likeliest_rival)) continue;
      choice.rivalry = rivalry;
      choice.likeliest_rival = i;
    }
  }

  Indices candidates() const {
    Indices files = tree_.own();
    std::erase_if(files, [&](std::size_t i) { return sources_[i].language == nullptr; });
    keep_best(files, [&](std::size_t i) { return !tree_[i].is_replaced; });
    return files;
  }

  NameFits name_fits() const {
    return [this](std::size_t i) {
      const Claim& claim = *sources_[i].claim;
      NameFit fit{.is_partial = claim.strength == Claim::Strength::Partial,
                  .is_in_project_file = has_text(project_files_, base_name(sources_[i].name)),
                  .is_started_by_project = is_started_by(project_files_, sources_[i])};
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

  Choice finish(Choice choice) const {
    for (const std::size_t i : tree_.own()) {
      if (contains(choice.files, i)) continue;
      const auto is_same = [&](std::size_t file) { return tree_.has_same_text(file, i); };
      const bool could_start = choice.start && sources_[i].can_start && !sources_[i].is_generated;
      if (tree_[i].is_replaced) {
        choice.replaced.push_back(i);
      } else if (could_start ? tree_.is_copy(i, *choice.start) : std::ranges::any_of(choice.files, is_same)) {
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
  HandInTree tree_;
  std::string_view project_files_;
  bool is_called_;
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
    return Chooser(sources, HandInTree(sources, problem, provided, language), project_files, is_called);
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
