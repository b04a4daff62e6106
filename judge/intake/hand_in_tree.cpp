#include "intake/hand_in_tree.hpp"

#include "base/text.hpp"
#include "source/mentions.hpp"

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

/// A term's repository has a folder for each piece of work. Such a folder has no file of the program, and is
/// named like the work's but for a number, or has a namesake of one of its files.
bool HandInTree::is_other_work(std::size_t file, std::size_t lead, const Indices& program) const {
  const std::string& name = source(file).name;
  const std::string& work = source(lead).name;
  const std::size_t top = shared_folder(name, work).size();
  const auto branch_of = [&](const std::string& path) { return path.substr(0, path.find('/', top)); };
  const auto has_namesake = [&](std::size_t i) {
    return !is_named_library(source(i).name) && std::ranges::any_of(program, [&](std::size_t part) {
      return base_name(source(part).name) == base_name(source(i).name);
    });
  };
  if (contains(program, file) || branch_of(work) == work) return false;
  if (branch_of(name) == name) return has_namesake(file);
  const auto is_in_branch = [&](std::size_t i) { return source(i).name.starts_with(branch_of(name) + "/"); };
  return std::ranges::none_of(program, is_in_branch) &&
         (are_in_numbered_folders(name, work) ||
          std::ranges::any_of(own_, [&](std::size_t i) { return is_in_branch(i) && has_namesake(i); }));
}

void HandInTree::add_all_parts(Indices& roots, std::size_t lead, const Language& language, bool with_programs,
                               bool knows_lead) const {
  const Indices program = handed_in_reached_from(roots);
  std::ranges::copy_if(own_, std::back_inserter(roots), [&](std::size_t i) {
    return may_join(i, lead, language) && (with_programs || !source(i).has_main) &&
           !(knows_lead && is_other_work(i, lead, program));
  });
}

Indices HandInTree::program_files(Indices roots, std::size_t lead, const Language& language) const {
  const Indices named = reached_from(roots);
  const Indices program = handed_in_reached_from(roots);
  const auto is_shared_header = [&](std::size_t i) {
    return source(i).language == nullptr && (contains(named, i) || i >= handed_in_);
  };
  std::ranges::copy_if(own_, std::back_inserter(roots), [&](std::size_t i) {
    const Source& code = source(i);
    if (code.language == nullptr || !may_join(i, lead, language) || is_other_work(i, lead, program)) {
      return false;
    }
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
