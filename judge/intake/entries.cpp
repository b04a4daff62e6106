#include "intake/entries.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "intake/entry_names.hpp"

namespace judge {
namespace {

constexpr int deepest_folder = 40;

std::string read_failure() { return fmt::format("cannot be read: {}", std::strerror(errno)); }

Entry describe_entry(int folder, const std::string& name, const Entry& parent) {
  Entry entry;
  entry.path = (parent.path.empty() ? "" : parent.path + "/") + readable_name(name);
  entry.origin = parent.origin / name;
  struct stat status {};
  if (is_clutter(name)) {
    entry.pass_over();
  } else if (::fstatat(folder, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0) {
    entry.refuse(Message(wording::unreadable_entry, {{"cause", read_failure()}}));
  } else if (S_ISDIR(status.st_mode)) {
    entry.kind = Entry::Kind::Folder;
  } else if (S_ISREG(status.st_mode)) {
    entry.size = status.st_size;
  } else {
    entry.refuse(S_ISLNK(status.st_mode) ? wording::link_not_followed : wording::special_file);
  }
  return entry;
}

void list_below(int folder, const Entry& parent, int depth, std::vector<Entry>& entries) {
  for (const auto& name : folder_entries(folder)) {
    Entry entry = describe_entry(folder, name, parent);
    if (entry.kind == Entry::Kind::Folder && depth == deepest_folder) {
      entry.refuse(Message(wording::folders_too_deep, {{"most", deepest_folder}}));
    } else if (entry.kind == Entry::Kind::Folder) {
      const Descriptor inner(::openat(folder, name.c_str(), O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
      if (inner) {
        list_below(inner.get(), entry, depth + 1, entries);
      } else {
        entry.refuse(Message(wording::unreadable_entry, {{"cause", read_failure()}}));
      }
    }
    entries.push_back(std::move(entry));
  }
}

}  // namespace

std::vector<Entry> list_folder(const fs::path& folder) {
  const Descriptor top(::open(folder.c_str(), O_DIRECTORY | O_CLOEXEC));
  if (!top) throw InputError(fmt::format("cannot read {}: {}", display_path(folder), std::strerror(errno)));
  std::vector<Entry> entries;
  list_below(top.get(), Entry{.origin = folder}, 0, entries);
  std::sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) { return a.path < b.path; });
  return entries;
}

Blob read_listed_file(const Entry& entry) {
  const Descriptor file(::open(entry.origin.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  if (!file) throw InputError(read_failure());
  return read_all(file.get(), entry.size);
}

bool is_clutter(std::string_view name) {
  constexpr std::array<std::string_view, 9> names{"__macosx",   "__pycache__",   "node_modules",
                                                  "cmakefiles", "site-packages", "venv",
                                                  "thumbs.db",  "desktop.ini",   "nbproject"};
  const std::string lower = to_lower(name);
  return lower.starts_with('.') || contains(names, lower) || lower.starts_with("cmake-build-") ||
         lower.ends_with(".dsym") || lower.ends_with(".xcodeproj") || lower.ends_with('~') ||
         lower.starts_with("tempcoderunnerfile.");
}

bool is_build_folder(std::string_view name) {
  constexpr std::array<std::string_view, 9> names{"build", "bin",     "obj", "out", "target",
                                                  "debug", "release", "x64", "dist"};
  return contains(names, to_lower(name));
}

bool is_in_build_folder(std::string_view path) {
  return std::ranges::any_of(split(folder_part(path), '/'),
                             [](std::string_view part) { return is_build_folder(part) && part != "bin"; });
}

std::string_view without_txt(std::string_view path) {
  return to_lower(path).ends_with(".txt") ? path.substr(0, path.size() - 4) : path;
}

std::string document_name(const std::string& name) {
  const auto opened_as_they_are =
      split_words(".pdf .doc .docx .odt .rtf .pptx .xlsx .png .jpg .jpeg .gif .txt .ipynb .pages");
  // These types get `.txt` added, so that a browser shows them and runs no script of theirs.
  const auto shown_as_text = split_words(".md .rst .tex .html .htm .svg");
  const fs::path file = to_lower(fs::path(name).filename().string());
  const std::string type = file.extension().string();
  if (file == "cmakelists.txt") return "";
  std::string safe = replace_all(escape_line(name), "\\", "_");
  if (contains(opened_as_they_are, type)) return safe;
  return contains(shown_as_text, type) || file == "readme" ? safe + ".txt" : "";
}

}  // namespace judge
