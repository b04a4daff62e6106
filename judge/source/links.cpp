#include <algorithm>
#include <array>
#include <map>

#include "base/text.hpp"
#include "source/file_names.hpp"
#include "source/project.hpp"

namespace judge {
namespace {

/// Students quote these too, and may have a `String.h` of their own beside them.
bool is_standard_header(std::string_view name) {
  constexpr std::array names{"assert.h", "complex.h", "ctype.h",   "errno.h",  "float.h",  "limits.h",
                             "locale.h", "math.h",    "memory.h",  "search.h", "signal.h", "stdio.h",
                             "stdlib.h", "string.h",  "strings.h", "time.h"};
  return contains(names, name) || name.starts_with("sys/");
}

bool stands_for_its_folder(std::string_view path) {
  return contains(std::array{"__init__", "index", "mod"}, stem_of(path));
}

std::string_view folder_name(std::string_view path) {
  const std::string_view folder = folder_part(path);
  return base_name(folder.substr(0, folder.size() - 1));
}

bool ends_with_path(std::string_view path, const std::string& end) {
  return path == end || path.ends_with("/" + end);
}

class Linker {
 public:
  explicit Linker(std::vector<Member>& members) : members_(members) {
    for (std::size_t i = 0; i < members.size(); ++i) {
      if (members[i].is_replaced) continue;
      const Source& source = *members[i].source;
      by_file_[to_lower(base_name(source.name))].push_back(i);
      if (source.language == nullptr) continue;
      by_module_[to_lower(stem_of(source.name))].push_back(i);
      if (stands_for_its_folder(source.name)) by_module_[to_lower(folder_name(source.name))].push_back(i);
      if (source.family() == Family::Go) by_folder_[std::string(folder_name(source.name))].push_back(i);
      if (source.family() != Family::Java) continue;
      for (const auto& type : source.symbols.offers) by_type_[type].push_back(i);
    }
  }

  void link(Member& member) {
    from_ = &member;
    const Family family = source().family();
    if (family == Family::Java) return link_java_types();
    for (const Reference& reference : source().references) {
      if (reference.kind == Import::Kind::Include) {
        link_include(reference);
      } else if (family == Family::Go) {
        link_go_package(reference.name);
      } else if (source().language != nullptr) {
        link_module(reference);
      }
    }
    const auto is_above = [&](std::size_t i) { return source().name.starts_with(folder_part(name(i))); };
    if (family == Family::Python) use(best(by_file_["__init__.py"], is_above));
    if (family == Family::Rust && source().has_entry) use(best(by_file_["lib.rs"], is_above));
  }

 private:
  using Fit = std::function<int(std::size_t)>;

  const Source& source() const { return *from_->source; }
  const std::string& name(std::size_t i) const { return members_[i].source->name; }

  /// The file that fits best, and of those the nearest. One whose fit is 0 is never taken.
  std::optional<std::size_t> best(const Indices& candidates, const Fit& fit) const {
    const auto merit = [&](std::size_t i) {
      const Member& other = members_[i];
      const std::size_t shared = shared_folder(source().name, name(i)).size();
      return std::tuple(&other == from_ ? 0 : fit(i), other.is_provided(),
                        other.scope != Member::Scope::Foreign,
                        -std::abs(other.spare_marks - from_->spare_marks), shared, -std::ssize(name(i)));
    };
    const auto found = std::ranges::max_element(candidates, {}, merit);
    if (found == candidates.end() || std::get<0>(merit(*found)) == 0) return std::nullopt;
    return *found;
  }

  void use(std::optional<std::size_t> index) {
    if (index && !contains(from_->uses, *index)) from_->uses.push_back(*index);
  }

  std::string beside(const std::string& path) const {
    return (fs::path(folder_part(source().name)) / path).lexically_normal();
  }

  void link_include(const Reference& reference) {
    const std::string path = replace_all(reference.name, "\\", "/");
    const std::string relative = beside(path);
    const bool is_exact_only = reference.in_angles || is_standard_header(path) || path.starts_with('/');
    if (reference.in_angles && is_standard_header(path)) return;
    const auto fit = [&](std::size_t i) {
      if (name(i) == relative) return 4;
      if (ends_with_path(name(i), path)) return 3;
      if (is_exact_only) return 0;
      return to_lower(name(i)) == to_lower(relative) ? 2 : 1;
    };
    const auto found = best(by_file_[to_lower(base_name(path))], fit);
    use(found);
    if (!found || (fit(*found) >= 3 && path == reference.name)) return;
    const fs::path folder = fs::path("top") / folder_part(source().name);
    const bool same_side = members_[*found].is_provided() == from_->is_provided();
    from_->corrections.emplace_back(&reference,
                                    same_side ? (fs::path("top") / name(*found)).lexically_relative(folder)
                                              : fs::path(base_name(name(*found))));
  }

  void link_module(const Reference& reference) {
    const Family family = source().family();
    if (family == Family::JavaScript && !reference.name.starts_with('.')) return;
    const std::string relative = beside(reference.name);
    const auto fit = [&](std::size_t i) {
      const Member& other = members_[i];
      if (other.source->language != source().language) return 0;
      const std::string_view folder =
          stands_for_its_folder(name(i)) && stem_of(name(i)) != stem_of(reference.name)
              ? folder_above(folder_part(name(i)))
              : folder_part(name(i));
      if (!reference.parent.empty()) return folder_name(folder) == reference.parent ? 1 : 0;
      if (folder == folder_part(relative)) return 3;
      if (source().name.starts_with(folder) || other.is_provided() || from_->is_provided()) return 2;
      const bool is_aside = other.scope == Member::Scope::Foreign || other.spare_marks > from_->spare_marks;
      return is_aside && reference.kind == Import::Kind::Module ? 0 : 1;
    };
    // A dot may start an extension or, as in Lua's "shapes.round", stand between a folder and a file.
    const std::string_view last = base_name(reference.name);
    for (const std::string_view stem : {last, stem_of(last), last.substr(last.rfind('.') + 1)}) {
      const auto found = best(by_module_[to_lower(stem)], fit);
      if (!found) continue;
      const std::string_view actual = stem_of(name(*found));
      const bool differs_in_case = actual != stem && to_lower(actual) == to_lower(stem);
      if (differs_in_case && (family == Family::Python || family == Family::Rust)) return;
      // Free Pascal looks for a unit under its name in lower case too.
      const bool is_found_anyway = family == Family::Pascal && actual == to_lower(stem);
      if (differs_in_case && !is_found_anyway && family != Family::None) {
        from_->corrections.emplace_back(&reference,
                                        std::string(folder_part(reference.name))
                                            .append(actual)
                                            .append(last.substr(std::min(stem.size(), last.size()))));
      }
      return use(found);
    }
  }

  void link_go_package(const std::string& path) {
    Indices files = by_folder_[std::string(base_name(path))];
    const auto one = best(files, [&](std::size_t i) { return members_[i].source->has_entry ? 0 : 1; });
    if (!one || !has_text(path, "/")) return;
    std::ranges::stable_sort(files, {}, [&](std::size_t i) { return members_[i].spare_marks; });
    Names defined;
    for (const std::size_t i : files) {
      const Names& more = members_[i].source->symbols.defines;
      const bool clashes =
          std::ranges::any_of(more, [&](const auto& item) { return defined.contains(item); });
      if (clashes || folder_part(name(i)) != folder_part(name(*one)) || name(i).ends_with("_test.go")) {
        continue;
      }
      defined.insert(more.begin(), more.end());
      use(i);
    }
  }

  /// A string may name a class too, for `Class.forName`.
  void link_java_types() {
    Names wanted = source().symbols.uses;
    for (const auto& text : source().quoted_files) {
      if (has_text(text, ".")) wanted.insert(text.substr(text.rfind('.') + 1));
    }
    for (const auto& type : wanted) {
      const auto found = by_type_.find(type);
      if (found == by_type_.end()) continue;
      for (const std::size_t candidate : found->second) {
        const std::string& package = members_[candidate].source->java_package;
        const bool is_named = source().symbols.uses.contains(package.substr(package.rfind('.') + 1));
        if (package != source().java_package && !is_named) continue;
        use(best(found->second, [&](std::size_t i) {
          return members_[i].source->java_package != package ? 0 : stem_of(name(i)) == type ? 2 : 1;
        }));
      }
    }
  }

  std::vector<Member>& members_;
  Member* from_ = nullptr;
  std::map<std::string, Indices> by_file_;
  std::map<std::string, Indices> by_module_;
  std::map<std::string, Indices> by_folder_;
  std::map<std::string, Indices> by_type_;
};

}  // namespace

void link_members(std::vector<Member>& members) {
  if (members.size() == 1) return;
  Linker linker(members);
  for (Member& member : members) linker.link(member);
}

}  // namespace judge
