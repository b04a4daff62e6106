#include "source/mentions.hpp"

#include <array>
#include <map>

#include "base/text.hpp"

namespace judge {
namespace {

/// Students quote these too, and may have a `String.h` of their own beside them.
bool is_standard_header(std::string_view name) {
  constexpr std::array names{"assert.h", "complex.h", "ctype.h",   "errno.h",  "float.h",  "limits.h",
                             "locale.h", "math.h",    "memory.h",  "search.h", "signal.h", "stdio.h",
                             "stdlib.h", "string.h",  "strings.h", "time.h"};
  return contains(names, name) || name.starts_with("sys/");
}

bool may_be_own(std::string_view module, const Syntax& syntax) {
  return syntax.own_module_marks.empty() || module.find_first_of(syntax.own_module_marks) == 0;
}

class MentionFinder {
 public:
  explicit MentionFinder(std::vector<Member>& members) : members_(members) {
    for (std::size_t i = 0; i < members.size(); ++i) {
      if (members[i].is_replaced) continue;
      const Source& file = *members[i].source;
      by_file_[to_lower(base_name(file.name))].push_back(i);
      if (file.language == nullptr) continue;
      by_module_[to_lower(stem_of(file.name))].push_back(i);
      if (stands_for_its_folder(file.name) || file.syntax().folders_are_packages) {
        by_module_[to_lower(folder_name(file.name))].push_back(i);
      }
      for (const auto& defined : file.defines) by_definition_[defined].push_back(i);
    }
  }

  void find(Member& member) {
    from_ = &member;
    const Syntax& syntax = source().syntax();
    for (const Reference& reference : source().references) {
      if (reference.kind == Import::Kind::Include) {
        find_include(reference);
      } else if (syntax.folders_are_packages) {
        find_package(reference.name);
      } else if (syntax.joining != Joining::Names && may_be_own(reference.name, syntax)) {
        find_module(reference);
      }
    }
    for (const auto implied : split_words(syntax.files.implied)) {
      add(best(by_file_[std::string(implied)],
               [&](std::size_t i) { return source().name.starts_with(folder_part(name(i))); }));
    }
    for (const auto& word : source().words) {
      if (by_definition_.contains(word)) find_definition(word);
    }
  }

 private:
  const Source& source() const { return *from_->source; }
  const std::string& name(std::size_t i) const { return members_[i].source->name; }

  std::string beside(const std::string& path) const {
    return (fs::path(folder_part(source().name)) / path).lexically_normal();
  }

  /// The files that fit best, and of those the nearest. One whose fit is 0 is never taken.
  Indices best(Indices candidates, const std::function<int(std::size_t)>& fit) const {
    std::erase_if(candidates, [&](std::size_t i) { return &members_[i] == from_ || fit(i) == 0; });
    keep_best(candidates, [&](std::size_t i) {
      const Member& other = members_[i];
      return std::tuple(fit(i), other.is_provided(), other.scope != Member::Scope::Foreign,
                        -std::abs(other.aside - from_->aside), shared_folder(source().name, name(i)).size());
    });
    return candidates;
  }

  void add(const Indices& files) {
    std::ranges::copy_if(files, std::back_inserter(from_->named),
                         [&](std::size_t i) { return !contains(from_->named, i); });
  }

  void find_include(const Reference& reference) {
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
    const Indices files = best(by_file_[to_lower(base_name(path))], fit);
    if (files.empty()) return;
    const std::size_t found = files.front();
    add({found});
    from_->included.push_back(found);
    if (fit(found) >= 3 && path == reference.name) return;
    const fs::path folder = fs::path("top") / folder_part(source().name);
    const bool same_side = members_[found].is_provided() == from_->is_provided();
    from_->corrections.emplace_back(&reference,
                                    same_side ? (fs::path("top") / name(found)).lexically_relative(folder)
                                              : fs::path(base_name(name(found))));
  }

  void find_module(const Reference& reference) {
    const std::string relative = beside(reference.name);
    const auto fit = [&](std::size_t i) {
      const Member& other = members_[i];
      if (other.source->language != source().language) return 0;
      const bool is_folder = stands_for_its_folder(name(i)) && stem_of(name(i)) != stem_of(reference.name);
      const std::string_view folder = is_folder ? folder_above(folder_part(name(i))) : folder_part(name(i));
      if (!reference.parent.empty()) return folder_name(folder) == reference.parent ? 1 : 0;
      if (folder == folder_part(relative)) return 3;
      if (source().name.starts_with(folder) || other.is_provided() || from_->is_provided()) return 2;
      // Last week's `random.py` is not what `import random` means, unless the code names its folder.
      const bool is_other_week = are_in_numbered_folders(source().name, name(i)) &&
                                 !has_text(source().text.view(), folder_name(name(i)));
      const bool is_aside =
          other.scope == Member::Scope::Foreign || other.aside > from_->aside || is_other_week;
      return is_aside && reference.kind == Import::Kind::Module ? 0 : 1;
    };
    // A dot may start an extension or, as in Lua's "shapes.round", stand between a folder and a file.
    std::string_view last = base_name(reference.name);
    if (last.starts_with('#')) last.remove_prefix(1);  // An alias is mostly named after its file.
    for (const std::string_view stem : {last, stem_of(last), last.substr(last.rfind('.') + 1)}) {
      Indices files = best(by_module_[to_lower(stem)], fit);
      if (files.empty()) continue;
      keep_best(files, [&](std::size_t i) { return stem_of(name(i)) == stem; });
      const std::string_view actual = stem_of(name(files.front()));
      const LetterCase rule = source().syntax().module_case;
      if (actual != stem && to_lower(actual) == to_lower(stem) && !reference.name.starts_with('#')) {
        // A student's file is offered to provided code under the name that it asks for.
        if (rule == LetterCase::Decides && !from_->is_provided()) return;
        if (rule == LetterCase::IsCorrected ||
            (rule == LetterCase::IsCorrectedOrLowered && actual != to_lower(stem))) {
          from_->corrections.emplace_back(
              &reference,
              std::string(folder_part(reference.name)).append(actual).append(last.substr(stem.size())));
        }
      }
      return add({files.front()});
    }
  }

  void find_package(const std::string& path) {
    add(best(by_module_[to_lower(base_name(path))], [&](std::size_t i) {
      const Source& file = *members_[i].source;
      return has_text(path, "/") && file.language == source().language && !file.has_entry &&
             folder_name(file.name) == base_name(path);
    }));
  }

  /// Two programs often have functions of one name, so a file with a `main` is named only by its own header,
  /// by provided code, and by a source that declares the function. A type's name is less common.
  void find_definition(const std::string& word) {
    add(best(by_definition_[word], [&](std::size_t i) {
      const Source& file = *members_[i].source;
      const bool is_header = contains(file.language->headers, last_extension(source().name));
      if (!is_header && !can_mix(file.language, source().language)) return 0;
      // A backup must not stand in for a file that is too broken to define anything. The linker may yet take
      // it.
      const auto is_original = [&](const Member& other) {
        return is_backup_of(file.name, other.source->name);
      };
      if (file.syntax().has_preprocessor && members_[i].aside > from_->aside &&
          std::ranges::any_of(members_, is_original)) {
        return 0;
      }
      if (!file.has_main) return members_[i].scope == Member::Scope::Foreign ? 1 : 2;
      const bool is_pair = is_header && to_lower(stem_of(file.name)) == to_lower(stem_of(source().name));
      const bool is_asked = from_->is_provided() || (!is_header && source().declares.contains(word));
      return is_pair || (is_asked && members_[i].scope != Member::Scope::Foreign) ? 1 : 0;
    }));
  }

  std::vector<Member>& members_;
  Member* from_ = nullptr;
  std::map<std::string, Indices> by_file_;
  std::map<std::string, Indices> by_module_;
  std::map<std::string, Indices> by_definition_;
};

}  // namespace

bool are_in_numbered_folders(std::string_view one, std::string_view other) {
  const std::size_t top = shared_folder(one, other).size();
  const auto letters_of_branch = [&](std::string_view path) {
    std::string branch(path.substr(top, path.find('/', top) + 1 - top));
    std::erase_if(branch, [](char letter) { return letter >= '0' && letter <= '9'; });
    return branch;
  };
  return has_text(one.substr(top), "/") && has_text(other.substr(top), "/") &&
         letters_of_branch(one) == letters_of_branch(other);
}

void find_mentions(std::vector<Member>& members) {
  MentionFinder finder(members);
  for (Member& member : members) finder.find(member);
}

}  // namespace judge
