#include "toolchain/home_folder.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "toolchain/build_plan.hpp"
#include "toolchain/wording.hpp"

namespace judge {
namespace {

class HomeFinder {
 public:
  HomeFinder(const CodeTree& tree, std::string_view entry, std::string_view problem)
      : tree_(tree), entry_(entry), problem_(problem) {
    for (std::size_t i = 0; i < tree.size(); ++i) {
      if (tree[i].is_provided()) std::ranges::copy(tree[i].named, std::back_inserter(asked_));
      if (tree[i].scope == Member::Scope::Own && !tree[i].is_replaced) own_.push_back(i);
    }
  }

  Home find(const std::vector<SourceFile>& data) const {
    if (own_.empty()) return {};
    const std::size_t lead = *std::ranges::max_element(own_, {}, [&](std::size_t i) { return merit(i); });
    Home home{name(lead), std::string(folder_part(name(lead)))};
    while (!home.folder.empty() && is_package(home.folder)) home.folder = folder_above(home.folder);
    const bool is_known = contains(asked_, lead) || is_named_for_problem(lead);
    for (const std::size_t i : own_) {
      if (!home.doubt && (!is_known || i == lead || contains(asked_, i))) {
        home.doubt = doubt_about_namesake(i, lead);
      }
    }
    if (!home.doubt && !is_known) home.doubt = doubt_about_data(home.folder, data);
    if (!home.doubt) home.doubt = doubt_about_far_module(lead);
    return home;
  }

 private:
  const std::string& name(std::size_t i) const { return tree_.source(i).name; }

  bool is_named_for_problem(std::size_t i) const {
    return likeness(name(i), problem_) > 0 || contains(split(folder_part(name(i)), '/'), problem_);
  }

  std::tuple<bool, bool, int, int, bool, bool> merit(std::size_t i) const {
    return {name(i) == entry_,           contains(asked_, i),     -tree_[i].aside,
            likeness(name(i), problem_), is_named_for_problem(i), !has_text(name(i), "/")};
  }

  bool is_package(std::string_view folder) const {
    for (std::size_t i = 0; i < tree_.size(); ++i) {
      const bool counts = tree_[i].is_provided() || contains(own_, i);
      if (counts && names_folder(tree_.source(i), folder)) return true;
    }
    return false;
  }

  /// A file at the top lies beside the tests, so no other can be meant.
  Message doubt_about_namesake(std::size_t file, std::size_t lead) const {
    if (!has_text(name(file), "/") || is_named_library(name(file))) return {};
    const std::string_view folder = folder_part(name(file));
    const std::string end =
        name(file).substr(is_package(folder) ? folder_above(folder).size() : folder.size());
    for (std::size_t i = 0; i < tree_.size(); ++i) {
      if (!tree_[i].is_provided() && !tree_[i].is_replaced && tree_[i].aside <= tree_[file].aside &&
          ends_with_path(name(i), end) && tree_.source(i).text != tree_.source(file).text) {
        return i == lead ? same_definition(name(i), name(file)) : same_definition(name(file), name(i));
      }
    }
    return {};
  }

  /// The plain command does not search a sibling folder, so there `import random` means the library's.
  Message doubt_about_far_module(std::size_t lead) const {
    for (const std::size_t user : tree_.reached_from({lead})) {
      const Source& source = tree_.source(user);
      for (const std::size_t used : tree_[user].named) {
        const std::string_view shared = shared_folder(source.name, name(used));
        const bool is_in_sibling = shared != folder_part(source.name) && shared != folder_part(name(used));
        const auto imports_it = [&](const Reference& one) {
          return one.kind == Import::Kind::Module && one.name == stem_of(name(used));
        };
        if (is_in_sibling && !tree_[user].is_provided() && !tree_[used].is_provided() &&
            std::ranges::any_of(source.references, imports_it) &&
            !has_text(source.text.view(), folder_name(name(used)))) {
          return {cause::far_module, {{"file", escape_line(name(used))}, {"user", escape_line(source.name)}}};
        }
      }
    }
    return {};
  }

  /// Code outside the folder may open a file beside itself, and get the folder's.
  Message doubt_about_data(const std::string& folder, const std::vector<SourceFile>& data) const {
    for (const std::size_t i : own_) {
      for (const std::string& quoted : tree_.source(i).quoted_files) {
        const SourceFile* used = find_named(data, folder + quoted);
        const SourceFile* beside = find_named(data, std::string(folder_part(name(i))) + quoted);
        if (used != nullptr && beside != nullptr && used->content != beside->content) {
          return same_definition(used->name, beside->name);
        }
      }
    }
    return {};
  }

  const CodeTree& tree_;
  std::string_view entry_;
  std::string_view problem_;
  Indices own_;
  Indices asked_;  ///< Those that provided files name.
};

}  // namespace

Home settle_home(std::vector<Member>& members, std::string_view entry, std::string_view problem,
                 const Program& program, std::string_view base) {
  if (std::ranges::none_of(members, [](const Member& one) { return has_text(one.source->name, "/"); })) {
    return {};
  }
  std::vector<SourceFile> data;
  for (const SourceFile& file : program.other_files) {
    if (file.name.starts_with(base)) data.push_back({file.name.substr(base.size()), file.content});
  }
  const CodeTree tree(members);
  Home home = HomeFinder(tree, entry, problem).find(data);
  std::erase_if(members, [&](const Member& one) {
    const Source& source = *one.source;
    if (one.scope != Member::Scope::Loose || has_text(source.name, "/") || home.folder.empty()) return false;
    const std::string beside = std::string(base) + home.folder + source.name;
    return source.syntax().joining == Joining::Imports && find_named(program.files, beside) != nullptr;
  });
  return home;
}

}  // namespace judge
