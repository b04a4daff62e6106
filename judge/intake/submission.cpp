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

/// The deepest folder that holds all the paths, so that includes between them still work.
fs::path common_folder(const std::vector<fs::path>& paths) {
  fs::path common;
  for (const auto& path : paths) {
    const fs::path full = fs::absolute(path).lexically_normal();
    const fs::path folder = fs::is_directory(path) && full.has_filename() ? full : full.parent_path();
    if (common.empty()) common = folder;
    while (!is_within(folder, common)) common = common.parent_path();
  }
  return common;
}

class SubmissionBuilder {
 public:
  explicit SubmissionBuilder(const std::vector<fs::path>& paths) : root_(common_folder(paths)) {
    program_.label = display_path(paths.front());
  }

  void add(const fs::path& path) {
    const fs::path full = fs::absolute(path).lexically_normal();
    std::string name = full.lexically_relative(root_).string();
    if (!is_utf8(name)) name = decode_text(name);
    if (std::ranges::count(program_.files, name, &SourceFile::name) > 0) return;
    if (program_.files.size() == most_submission_files) {
      throw InputError(
          fmt::format("{} holds more than {} source files; name the files or the folder of one program",
                      program_.label, most_submission_files));
    }
    Blob content = load_file(path);
    size_ += content.size();
    if (size_ > largest_submission) {
      throw InputError(fmt::format("{} takes the submission past its limit of {}", display_path(path),
                                   format_size(largest_submission)));
    }
    // The content is copied, because an editor may truncate a mapped file while it is being judged.
    program_.files.push_back({std::move(name), content.str(), path});
  }

  Program finish() {
    std::ranges::sort(program_.files, {}, &SourceFile::name);
    return std::move(program_);
  }

 private:
  fs::path root_;
  Program program_;
  Bytes size_ = 0;
};

}  // namespace

Program read_submission(const std::vector<fs::path>& paths, const std::vector<Language>& languages) {
  if (paths.empty()) throw InputError("name a source file or a folder");
  SubmissionBuilder builder(paths);
  for (const auto& path : paths) {
    if (!fs::is_directory(path)) {
      builder.add(path);
      continue;
    }
    for (const auto& entry : code_in_folder(path, languages)) builder.add(entry.origin);
  }
  return builder.finish();
}

}  // namespace judge
