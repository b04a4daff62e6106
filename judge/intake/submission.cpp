#include "intake/submission.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "intake/entries.hpp"

namespace judge {
namespace {

bool lies_in_build_folder(const Entry& entry) {
  return std::ranges::any_of(split(folder_part(entry.path), '/'), is_build_folder);
}

std::vector<Entry> code_in_folder(const fs::path& folder, const std::vector<Language>& languages) {
  std::vector<Entry> entries = list_folder(folder);
  std::erase_if(entries, [&](const Entry& entry) { return !is_code_file(languages, entry.path); });
  const auto refused = std::ranges::find(entries, Entry::Kind::Refused, &Entry::kind);
  const std::string why =
      refused == entries.end() ? "" : fmt::format(" ({}: {})", refused->path, refused->reason);
  std::erase_if(entries, [](const Entry& entry) { return entry.kind != Entry::Kind::File; });
  if (entries.empty()) throw InputError(fmt::format("{} holds no source file{}", display_path(folder), why));
  if (!std::ranges::all_of(entries, lies_in_build_folder)) std::erase_if(entries, lies_in_build_folder);
  return entries;
}

void add_source(const fs::path& path, const fs::path& root, Program& program) {
  std::string name = fs::absolute(path).lexically_normal().lexically_relative(root).string();
  if (!is_utf8(name)) name = decode_text(name);
  if (find_named(program.files, name) != nullptr) return;
  if (program.files.size() == most_submission_files) {
    throw InputError(
        fmt::format("{} holds more than {} source files; name the files or the folder of one program",
                    program.label, most_submission_files));
  }
  const Blob content = load_file(path);
  Bytes size = content.size();
  for (const auto& file : program.files) size += file.content.size();
  if (size > largest_submission) {
    throw InputError(fmt::format("{} takes the submission past its limit of {}", display_path(path),
                                 format_size(largest_submission)));
  }
  // The content is copied, because an editor may truncate a mapped file while it is being judged.
  program.files.push_back({std::move(name), content.str(), path});
}

}  // namespace

Program read_submission(const std::vector<fs::path>& paths, const std::vector<Language>& languages) {
  if (paths.empty()) throw InputError("name a source file or a folder");
  const fs::path root = common_folder(paths);
  Program program{display_path(paths.front())};
  for (const auto& path : paths) {
    const auto files =
        fs::is_directory(path) ? list_of(code_in_folder(path, languages), &Entry::origin) : std::vector{path};
    for (const auto& file : files) add_source(file, root, program);
  }
  std::ranges::sort(program.files, {}, &SourceFile::name);
  return program;
}

}  // namespace judge
