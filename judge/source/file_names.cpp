#include "source/file_names.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "source/syntax.hpp"

namespace judge {
namespace {

enum class CharacterClass { Separator, Digit, Lower, Upper, BeyondAscii };

CharacterClass class_of(char c) {
  if (is_digit(c)) return CharacterClass::Digit;
  if (c >= 'a' && c <= 'z') return CharacterClass::Lower;
  if (c >= 'A' && c <= 'Z') return CharacterClass::Upper;
  return (c & 0x80) != 0 ? CharacterClass::BeyondAscii : CharacterClass::Separator;
}

constexpr std::array backup_words{"old",   "backup", "backups", "bak",    "copy",    "orig",
                                  "draft", "drafts", "scratch", "unused", "archive", "previous",
                                  "kopie", "copia",  "copie",   "副本"};

bool has_any_word(std::string_view name, const auto& words) {
  return std::ranges::any_of(name_words(name),
                             [&](const std::string& word) { return contains(words, word); });
}

}  // namespace

std::string_view base_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view stem_of(std::string_view path) {
  const std::string_view name = base_name(path);
  return name.substr(0, name.rfind('.'));
}

std::string last_extension(std::string_view path) {
  return to_lower(base_name(path).substr(stem_of(path).size()));
}

std::string_view folder_part(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }

std::string_view folder_above(std::string_view folder) {
  return folder_part(folder.substr(0, folder.size() - 1));
}

std::string_view folder_name(std::string_view path) {
  const std::string_view folder = folder_part(path);
  return base_name(folder.substr(0, folder.size() - 1));
}

bool ends_with_path(std::string_view path, std::string_view end) {
  return path.ends_with(end) && (path.size() == end.size() || path[path.size() - end.size() - 1] == '/');
}

std::string_view shared_folder(std::string_view a, std::string_view b) {
  return folder_part(a.substr(0, std::ranges::mismatch(a, b).in1 - a.begin()));
}

std::vector<std::string> name_words(std::string_view name) {
  std::vector<std::string> words;
  CharacterClass last = CharacterClass::Separator;
  for (const char c : name) {
    const CharacterClass now = class_of(c);
    const bool continues = now == last || (last == CharacterClass::Upper && now == CharacterClass::Lower);
    last = now;
    if (now == CharacterClass::Separator) continue;
    if (!continues) words.emplace_back();
    words.back() += now == CharacterClass::Upper ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return words;
}

int likeness(std::string_view path, std::string_view name) {
  const std::vector<std::string> own = name_words(stem_of(path));
  const std::vector<std::string> wanted = name_words(name);
  if (join(own, "") == join(wanted, "")) return 2;
  return std::search(own.begin(), own.end(), wanted.begin(), wanted.end()) == own.end() ? 0 : 1;
}

bool is_for_a_tool(std::string_view path) {
  return has_text(base_name(path), ".config.") || any_language_lists(&FileNames::tooling, base_name(path));
}

int test_marks(std::string_view path) {
  constexpr std::array words{"test", "tests", "tester", "unittest", "unittests", "spec"};
  return static_cast<int>(std::ranges::count_if(split(path, '/'), [&](std::string_view part) {
    return has_any_word(part, words) || lists_word("examples docs", part) || is_for_a_tool(part);
  }));
}

int backup_marks(std::string_view path) {
  return static_cast<int>(std::ranges::count_if(split(path, '/'), [&](std::string_view part) {
    const std::string_view stem = stem_of(part);
    return has_any_word(stem, backup_words) || is_numbered_copy(part) || stem == "tmp" || stem == "temp";
  }));
}

std::vector<std::string> original_name(std::string_view path) {
  std::vector<std::string> words = name_words(stem_of(path));
  if (is_numbered_copy(path)) words.pop_back();
  std::erase_if(words, [](const std::string& word) {
    return contains(backup_words, word) || word == "tmp" || word == "temp";
  });
  return words;
}

bool is_backup_of(std::string_view backup, std::string_view original) {
  return last_extension(backup) == last_extension(original) &&
         backup_marks(backup) > backup_marks(original) && original_name(backup) == original_name(original);
}

bool is_numbered_copy(std::string_view path) {
  const std::string_view stem = stem_of(path);
  return stem.size() > 3 && stem.ends_with(')') && is_digit(stem[stem.size() - 2]);
}

bool names_file(std::string_view text, std::string_view path) {
  const std::string_view name = base_name(path);
  constexpr std::string_view borders = "\"'`/\\ :=\r\n";
  for (auto at = text.find(name); !name.empty() && at != std::string_view::npos;
       at = text.find(name, at + 1)) {
    const std::size_t end = at + name.size();
    if ((at == 0 || contains(borders, text[at - 1])) &&
        (end == text.size() || contains(borders, text[end]))) {
      return true;
    }
  }
  return false;
}

bool is_project_file(std::string_view path) {
  return any_language_lists(&FileNames::project, to_lower(base_name(path))) ||
         any_language_lists(&FileNames::project, last_extension(path));
}

bool is_build_output(std::string_view path, std::string_view content) {
  const std::string extension = last_extension(path);
  const auto starts = [&](const char* magic) { return content.starts_with(magic); };
  return lists_word(".o .obj .exe", extension) || any_language_lists(&FileNames::objects, extension) ||
         std::ranges::any_of(std::array{"\177ELF", "MZ\x90", "\xCF\xFA\xED\xFE"}, starts);
}

bool is_compiled_file(std::string_view path, std::string_view content) {
  const std::string extension = last_extension(path);
  return is_build_output(path, content) || lists_word(".a .so .dll .pdb .ilk", extension) ||
         any_language_lists(&FileNames::libraries, extension);
}

bool is_named_main(std::string_view path) {
  const std::string stem = to_lower(stem_of(path));
  return stem == "main" || any_language_lists(&FileNames::main_stems, stem);
}

bool stands_for_its_folder(std::string_view path) {
  return any_language_lists(&FileNames::folder_stems, stem_of(path));
}

bool is_named_library(std::string_view path) {
  return any_language_lists(&FileNames::library_stems, stem_of(path));
}

}  // namespace judge
