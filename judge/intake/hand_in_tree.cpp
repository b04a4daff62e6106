#include "intake/hand_in_tree.hpp"

#include "base/text.hpp"

namespace judge {
namespace {

std::vector<Member> members_of(const std::vector<HandedSource>& sources, std::size_t problem,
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
  return members;
}

}  // namespace

HandInTree::HandInTree(const std::vector<HandedSource>& sources, std::size_t problem,
                       const ProvidedSources& provided, const Language* language)
    : CodeTree(members_of(sources, problem, provided, language)), handed_in_(sources.size()) {
  for (std::size_t i = 0; i < handed_in_; ++i) {
    if ((*this)[i].scope == Member::Scope::Own && !source(i).is_blank) own_.push_back(i);
  }
}

Indices HandInTree::handed_in_reached_from(Indices roots) const {
  Indices files = reached_from(std::move(roots));
  std::erase_if(files, [&](std::size_t i) { return i >= handed_in_; });
  return files;
}

bool HandInTree::may_join(std::size_t file, std::size_t lead, const Language& language) const {
  const Source& code = source(file);
  const bool fits =
      can_mix(code.language, &language) || contains(language.headers, last_extension(code.name));
  return fits && !(*this)[file].is_replaced && (*this)[file].aside <= (*this)[lead].aside &&
         !lists_word(code.syntax().files.descriptors, base_name(code.name));
}

/// Whether provided code imports a name that is a part of this file's, and so may be offered the file.
bool HandInTree::is_like_an_import(std::size_t file) const {
  const auto is_like_it = [&](const Reference& reference) {
    return !reference.in_angles && likeness(source(file).name, stem_of(reference.name)) > 0;
  };
  for (std::size_t i = handed_in_; i < size(); ++i) {
    if (source(i).syntax().joining == Joining::Imports &&
        std::ranges::any_of(source(i).references, is_like_it)) {
      return true;
    }
  }
  return false;
}

void HandInTree::add_all_parts(Indices& roots, std::size_t lead, const Language& language,
                               bool with_programs) const {
  std::ranges::copy_if(own_, std::back_inserter(roots), [&](std::size_t i) {
    return may_join(i, lead, language) && (with_programs || !source(i).has_main);
  });
}

Indices HandInTree::program_files(Indices roots, std::size_t lead, const Language& language) const {
  const Indices named = reached_from(roots);
  const auto is_shared_header = [&](std::size_t i) {
    return source(i).language == nullptr && (contains(named, i) || i >= handed_in_);
  };
  std::ranges::copy_if(own_, std::back_inserter(roots), [&](std::size_t i) {
    const Source& code = source(i);
    if (code.language == nullptr || !may_join(i, lead, language)) return false;
    if (code.syntax().joining == Joining::Imports) return is_like_an_import(i);
    const bool is_only_data = code.defines.empty() && !(*this)[i].has_problems_name;
    return !code.has_entry && (code.syntax().joining == Joining::Always || is_only_data ||
                               std::ranges::any_of((*this)[i].named, is_shared_header));
  });
  return handed_in_reached_from(std::move(roots));
}

bool HandInTree::has_same_text(std::size_t a, std::size_t b) const {
  return source(a).text == source(b).text && source(a).language == source(b).language;
}

bool HandInTree::is_copy(std::size_t a, std::size_t b) const {
  return has_same_text(a, b) &&
         std::ranges::is_permutation(handed_in_reached_from({a}), handed_in_reached_from({b}),
                                     [&](std::size_t x, std::size_t y) { return has_same_text(x, y); });
}

}  // namespace judge
