#include "intake/sources.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "source/facts.hpp"
#include "source/imports.hpp"

namespace judge {
namespace {

Source read_source(Entry& entry, const Blob& content, const std::vector<Language>& languages) {
  Source source{&entry, language_of_file(languages, without_txt(entry.name)), entry.name};
  const std::string text = normalize_text(content.view());
  source.is_blank = trim(text).empty();
  const Code code = read_code(text, family_of_file(languages, without_txt(entry.name)));
  for (const auto& [kind, name] : imports_of(code)) {
    // `#include <stack>` names a standard header, never the student's stack.cpp.
    if (kind != Import::Kind::Include || has_text(name, ".")) source.mentions.emplace(base_name(name));
  }
  const auto words = name_words(
      fmt::format("{}/{}", base_name(fs::path(entry.name).parent_path().string()), stem_of(entry.name)));
  source.is_test = contains(words, "test") || contains(words, "tests");
  if (source.language == nullptr || source.is_blank) return source;
  if (starts_from_one_file(*source.language)) {
    source.starts_program = stem_of(entry.name) != "__init__";
    return source;
  }
  source.starts_program = !entry_lines(code).empty();
  if (source.language->conventions == Conventions::Java) {
    for (const auto name : names_used(code)) source.mentions.emplace(name);
  }
  return source;
}

/// Takes off the number or UUID that an LMS adds, as in `Main-1.java`. Nothing if there is no such suffix.
std::optional<std::string> before_renaming(std::string_view path) {
  constexpr std::size_t uuid_length = 36;
  const std::string_view name = base_name(path);
  const std::string_view stem = name.substr(0, name.find('.'));
  const std::string_view tail = stem.substr(stem.size() - std::min(stem.size(), uuid_length + 1));
  const bool has_uuid = tail.size() > uuid_length && tail[0] == '-' && std::ranges::count(tail, '-') == 5 &&
                        tail.find_first_not_of("0123456789abcdef-") == std::string_view::npos;
  const std::size_t dash = has_uuid ? stem.size() - tail.size() : stem.find_last_not_of("0123456789");
  if (dash == 0 || dash >= stem.size() - 1 || stem[dash] != '-') return std::nullopt;
  return fmt::format("{}{}{}", folder_part(path), stem.substr(0, dash), name.substr(stem.size()));
}

void restore_names(std::vector<Source>& sources, Bundle& bundle, const ProblemNames& problems) {
  std::set<std::string, std::less<>> mentioned;
  for (const auto& source : sources) mentioned.insert(source.mentions.begin(), source.mentions.end());
  const auto is_expected = [&](std::string_view path) {
    const std::string stem(stem_of(path));
    return problems.exactly(stem) || mentioned.contains(base_name(path)) || mentioned.contains(stem) ||
           mentioned.contains(stem + ".h") || mentioned.contains(stem + ".hpp");
  };
  std::map<std::string, std::vector<Source*>> wanted;
  for (auto& source : sources) {
    const std::string name(without_txt(source.name()));
    const auto earlier = before_renaming(name);
    wanted[earlier && !is_expected(name) && is_expected(*earlier) ? *earlier : name].push_back(&source);
  }
  for (const auto& [name, rivals] : wanted) {
    if (rivals.size() > 1 || rivals[0]->name() == name) continue;
    bundle.note(Note::Kind::Info,
                fmt::format("The name of {} was restored to {}.", rivals[0]->name(), base_name(name)));
    rivals[0]->entry->name = name;
  }
}

std::size_t shared_folder_length(std::string_view a, std::string_view b) {
  return folder_part(a.substr(0, std::ranges::mismatch(a, b).in1 - a.begin())).size();
}

/// Fills in `uses`. A mention refers to the nearest file of that name, and a header uses the source of its
/// stem.
void link_sources(std::vector<Source>& sources) {
  std::map<std::string_view, std::vector<std::size_t>> by_mention;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    by_mention[base_name(sources[i].name())].push_back(i);
    if (sources[i].language != nullptr) by_mention[stem_of(sources[i].name())].push_back(i);
  }
  for (auto& source : sources) {
    const auto link = [&](std::string_view mention, const auto& fits) {
      const auto found = by_mention.find(mention);
      if (found == by_mention.end()) return;
      const auto nearness = [&](std::size_t i) {
        return std::tuple(fits(sources[i]), shared_folder_length(source.name(), sources[i].name()),
                          folder_part(source.name()) == folder_part(sources[i].name()));
      };
      const std::size_t nearest = *std::ranges::max_element(found->second, {}, nearness);
      if (fits(sources[nearest]) && &sources[nearest] != &source) source.uses.push_back(nearest);
    };
    for (const auto& mention : source.mentions) {
      link(mention,
           [&](const Source& other) { return has_text(mention, ".") || other.language == source.language; });
    }
    if (source.language != nullptr) continue;
    link(stem_of(source.name()),
         [](const Source& other) { return !other.starts_program && !starts_from_one_file(*other.language); });
  }
}

}  // namespace

bool starts_from_one_file(const Language& language) {
  return contains(language.run, "{main}") || contains(language.compile, "{main}");
}

std::vector<Source> study_sources(Bundle& bundle, const std::vector<Language>& languages,
                                  const ProblemNames& problems) {
  std::vector<Source> sources;
  for (auto& entry : bundle.entries) {
    if (entry.kind == Entry::Kind::File && entry.content) {
      sources.push_back(read_source(entry, *entry.content, languages));
    }
  }
  restore_names(sources, bundle, problems);
  std::ranges::stable_sort(sources, {}, &Source::name);
  link_sources(sources);
  for (const auto& source : sources) {
    for (const std::size_t used : source.uses) {
      const Language* language = sources[used].language;
      const bool imported = language != nullptr && starts_from_one_file(*language) && !source.is_test;
      if (imported) sources[used].starts_program = false;
    }
  }
  return sources;
}

}  // namespace judge
