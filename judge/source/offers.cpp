#include "source/offers.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "source/wording.hpp"

namespace judge {
namespace {

/// The name by which an import reaches the file.
std::string_view module_of(std::string_view path) {
  return stands_for_its_folder(path) && has_text(path, "/") ? folder_name(path) : stem_of(path);
}

bool is_package(const Source& file) {
  return is_named_library(file.name) && stands_for_its_folder(file.name);
}

/// The path at which the reference would find a known file. Empty if it asks for none.
std::string asked_path(const Source& from, const Reference& reference, const KnownNames& known) {
  const bool is_path = reference.kind == Import::Kind::Include || reference.kind == Import::Kind::Path;
  const bool has_extension = is_path && has_text(base_name(reference.name), ".");
  const std::string file =
      std::string(base_name(reference.name)) + (has_extension ? "" : last_extension(from.name));
  const auto found = std::ranges::find_if(known.files, [&](const std::string& path) {
    if (reference.kind == Import::Kind::Module && module_of(path) == reference.name &&
        last_extension(path) == last_extension(file)) {
      return true;
    }
    return base_name(path) == file && (reference.parent.empty() || folder_name(path) == reference.parent);
  });
  const bool is_id = known.files.empty() && reference.parent.empty() && stem_of(file) == known.problem;
  if ((found == known.files.end() && !is_id) || (reference.in_angles && !has_extension)) return "";
  if (!is_path) return reference.parent.empty() ? file : *found;
  const std::string path =
      (fs::path(folder_part(from.name)) / folder_part(reference.name) / file).lexically_normal();
  return leads_outside(path) ? "" : path;
}

class OfferMaker {
 public:
  OfferMaker(const CodeTree& tree, const KnownNames& known) : tree_(tree) {
    for (std::size_t i = 0; i < tree.size(); ++i) {
      const Source& source = tree.source(i);
      if (!tree[i].is_provided() || source.syntax().names_files_after_types) continue;
      for (const Reference& reference : source.references) {
        const std::string path = asked_path(source, reference, known);
        if (path.empty()) continue;
        asked_.emplace(base_name(path));
        if (!reference.parent.empty()) packages_.insert(reference.parent);
        if (!is_found(path, reference.kind)) missing_.emplace(path, reference.kind == Import::Kind::Include);
      }
    }
  }

  Offers make() && {
    for (const auto& [path, is_included] : missing_) {
      // A package whose parts are asked for is made by offering those.
      if (packages_.contains(stem_of(path)) && !has_text(path, "/")) continue;
      const Indices files = candidates_for(path);
      if (files.empty()) continue;
      const Source& file = tree_.source(files.front());
      if (files.size() > 1) {
        offers_.doubt = {why::offered_by_guess,
                         {{"file", escape_line(file.name)},
                          {"other", escape_line(tree_.source(files[1]).name)},
                          {"name", escape_line(path)}}};
      }
      if (is_package(file)) {
        offer_with_neighbours(fs::path(path).replace_extension() / base_name(file.name), file);
      } else if (is_included && file.syntax().has_preprocessor) {
        const fs::path from = fs::path("top") / folder_part(path);
        offer(path, fmt::format("#include \"{}\"\n",
                                (fs::path("top") / file.name).lexically_relative(from).string()));
      } else {
        offer_with_neighbours(path, file);
      }
    }
    return std::move(offers_);
  }

 private:
  /// An include is corrected if need be, and a module is searched for in every folder of the program.
  bool is_found(const std::string& path, Import::Kind kind) const {
    for (std::size_t i = 0; i < tree_.size(); ++i) {
      const std::string& name = tree_.source(i).name;
      const bool is_searched = tree_[i].scope != Member::Scope::Loose && tree_[i].aside == 0;
      if (name == path ||
          (kind == Import::Kind::Module && is_searched && module_of(name) == stem_of(path) &&
           last_extension(name) == last_extension(path)) ||
          (kind == Import::Kind::Include && to_lower(base_name(name)) == to_lower(base_name(path)))) {
        return true;
      }
    }
    return false;
  }

  Indices candidates_for(const std::string& path) const {
    const auto is_header = [](std::string_view name) { return last_extension(name).starts_with(".h"); };
    Indices files;
    for (std::size_t i = 0; i < tree_.size(); ++i) {
      const Source& file = tree_.source(i);
      const bool is_of_the_kind =
          last_extension(file.name) == last_extension(path) || (is_header(file.name) && is_header(path));
      const bool is_taken = asked_.contains(base_name(file.name)) && base_name(file.name) != base_name(path);
      // A file of any name will do if it can be meant for nothing else.
      const bool may_fit = likeness(file.name, stem_of(path)) > 0 ||
                           (missing_.size() == 1 && tree_[i].scope == Member::Scope::Own);
      if (!tree_[i].is_provided() && !tree_[i].is_replaced && !file.is_blank && is_of_the_kind && !is_taken &&
          may_fit) {
        files.push_back(i);
      }
    }
    keep_best(files, [&](std::size_t i) {
      const Source& file = tree_.source(i);
      const int fit = likeness(file.name, stem_of(path));
      return std::tuple(fit > 0, -tree_[i].aside, fit, is_package(file), !is_named_main(file.name));
    });
    return files;
  }

  /// A file that moves to another folder may import those that lay beside it.
  void offer_with_neighbours(const std::string& path, const Source& file) {
    offer(path, file.text);
    const std::string_view home = folder_part(file.name);
    for (std::size_t i = 0; i < tree_.size() && home != folder_part(path); ++i) {
      const Source& other = tree_.source(i);
      if (tree_[i].scope != Member::Scope::Own || &other == &file || !other.name.starts_with(home)) continue;
      offer(std::string(folder_part(path)) + other.name.substr(home.size()), other.text);
    }
  }

  void offer(const std::string& path, Blob text) {
    for (std::size_t i = 0; i < tree_.size(); ++i) {
      if (tree_.source(i).name == path) return;
    }
    if (find_named(offers_.files, path) == nullptr) offers_.files.push_back({path, std::move(text)});
  }

  const CodeTree& tree_;
  Names asked_;
  Names packages_;
  std::map<std::string, bool> missing_;  ///< By path: whether it is included, as opposed to imported.
  Offers offers_;
};

}  // namespace

Offers offers_for(const CodeTree& tree, const KnownNames& known) { return OfferMaker(tree, known).make(); }

}  // namespace judge
