#include "source/links.hpp"

#include <algorithm>
#include <array>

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

bool stands_for_its_folder(std::string_view path) {
  return any_language_lists(&FileNames::folder_stems, stem_of(path));
}

std::string_view folder_name(std::string_view path) {
  const std::string_view folder = folder_part(path);
  return base_name(folder.substr(0, folder.size() - 1));
}

bool ends_with_path(std::string_view path, const std::string& end) {
  return path == end || path.ends_with("/" + end);
}

}  // namespace

Linker::Linker(std::vector<Member>& members) : members_(members) {
  for (std::size_t i = 0; i < members.size(); ++i) {
    if (members[i].is_replaced) continue;
    const Source& file = *members[i].source;
    by_file_[to_lower(base_name(file.name))].push_back(i);
    if (file.language == nullptr) continue;
    by_module_[to_lower(stem_of(file.name))].push_back(i);
    if (stands_for_its_folder(file.name)) by_module_[to_lower(folder_name(file.name))].push_back(i);
    by_folder_[std::string(folder_name(file.name))].push_back(i);
    for (const auto& symbol : file.symbols.offers) by_offer_[symbol].push_back(i);
  }
}

void Linker::link(Member& member) {
  from_ = &member;
  if (source().syntax().link != nullptr) {
    source().syntax().link(*this);
  } else if (source().language != nullptr) {
    use_modules(LetterCase::Ignored);
  }
  for (const Reference& reference : source().references) {
    if (reference.kind == Import::Kind::Include) use_include(reference);
  }
}

Indices Linker::of_family(const Index& index, std::string_view key) const {
  const auto found = index.find(key);
  Indices files = found != index.end() ? found->second : Indices();
  std::erase_if(files, [&](std::size_t i) { return &members_[i].source->support() != &source().support(); });
  return files;
}

std::optional<std::size_t> Linker::best(const Indices& candidates, const Fit& fit) const {
  const auto merit = [&](std::size_t i) {
    const Member& other = members_[i];
    const std::size_t shared = shared_folder(source().name, name(i)).size();
    return std::tuple(&other == from_ ? 0 : fit(i), other.is_provided(),
                      other.scope != Member::Scope::Foreign,
                      -std::abs(other.name_penalty - from_->name_penalty), shared, -std::ssize(name(i)));
  };
  const auto found = std::ranges::max_element(candidates, {}, merit);
  if (found == candidates.end() || std::get<0>(merit(*found)) == 0) return std::nullopt;
  return *found;
}

void Linker::use(std::optional<std::size_t> index) {
  if (index && !contains(from_->uses, *index)) from_->uses.push_back(*index);
}

std::string Linker::beside(const std::string& path) const {
  return (fs::path(folder_part(source().name)) / path).lexically_normal();
}

void Linker::use_include(const Reference& reference) {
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

void Linker::use_module(const Reference& reference, LetterCase letter_case) {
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
    const bool is_aside = other.scope == Member::Scope::Foreign || other.name_penalty > from_->name_penalty;
    return is_aside && reference.kind == Import::Kind::Module ? 0 : 1;
  };
  // A dot may start an extension or, as in Lua's "shapes.round", stand between a folder and a file.
  const std::string_view last = base_name(reference.name);
  for (const std::string_view stem : {last, stem_of(last), last.substr(last.rfind('.') + 1)}) {
    const auto found = best(by_module_[to_lower(stem)], fit);
    if (!found) continue;
    const std::string_view actual = stem_of(name(*found));
    const bool differs_in_case = actual != stem && to_lower(actual) == to_lower(stem);
    if (differs_in_case && letter_case == LetterCase::Decides) return;
    const bool is_found_anyway = letter_case == LetterCase::IsCorrectedOrLowered && actual == to_lower(stem);
    if (differs_in_case && !is_found_anyway && letter_case != LetterCase::Ignored) {
      from_->corrections.emplace_back(&reference,
                                      std::string(folder_part(reference.name))
                                          .append(actual)
                                          .append(last.substr(std::min(stem.size(), last.size()))));
    }
    return use(found);
  }
}

void Linker::use_above(const std::string& file) {
  use(best(by_file_[file], [&](std::size_t i) { return source().name.starts_with(folder_part(name(i))); }));
}

void Linker::use_modules(LetterCase letter_case, std::string_view prefix) {
  for (const Reference& reference : source().references) {
    if (reference.kind != Import::Kind::Include && reference.name.starts_with(prefix)) {
      use_module(reference, letter_case);
    }
  }
}

}  // namespace judge
