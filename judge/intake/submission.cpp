#include "intake/submission.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "intake/entry_names.hpp"
#include "intake/matching.hpp"
#include "intake/notebooks.hpp"
#include "intake/unpack.hpp"
#include "source/notebook.hpp"

namespace judge {
namespace {

std::string name_below(const fs::path& root, const fs::path& path) {
  return readable_name(tidy_path(path).lexically_relative(root).string());
}

/// A course's problems may lie in the folder, as they do in a student's kit.
void add_folder(const fs::path& folder, const fs::path& root, const IntakeOptions& options, Layout& layout) {
  std::vector<Entry> entries = list_folder(folder);
  drop_excluded(entries, folder, options);
  const std::string top = name_below(root, folder);
  for (auto& entry : entries) {
    if (top != ".") entry.path = top + "/" + entry.path;
    const std::string name = entry.path;
    layout.give("", std::move(entry), name);
  }
}

/// An archive that the user names is opened like one inside a hand-in, but may be a link.
void add_archive(const fs::path& path, const fs::path& root, Layout& layout) {
  const std::string name = name_below(root, path);
  layout.give("", {.path = name, .size = fs::file_size(path), .origin = fs::canonical(path)}, name);
}

/// A file that the user names is read even if it is a link or a pipe.
Entry named_file(const fs::path& path, const fs::path& root, const IntakeOptions& options) {
  const Blob content = load_file(path);
  if (content.size() > largest_submission && !is_notebook(path.native())) {
    throw InputError(fmt::format("{} takes the submission past its limit of {}", display_path(path),
                                 format_size(largest_submission)));
  }
  Entry entry{.path = name_below(root, path), .size = content.size(), .origin = path};
  entry.name = entry.path;
  // The content is copied, because an editor may truncate a mapped file while it is being judged.
  (is_code_file(options.languages, without_txt(entry.name)) ? entry.content : entry.attachment) =
      content.str();
  return entry;
}

/// Files that make no program are still judged, so that the verdict says what is wrong with them.
Program unmatched_files(const Bundle& bundle, const std::vector<fs::path>& paths) {
  Program program;
  Bytes size = 0;
  for (const Entry& entry : bundle.entries) {
    if (!entry.content &&
        (!contains(paths, entry.origin) || archive_stem(entry.name) || is_notebook(entry.name))) {
      continue;
    }
    program.files.push_back(
        {entry.name, entry.content.value_or(entry.attachment.value_or(Blob())), entry.origin});
    size += entry.size;
  }
  const std::string label = display_path(paths.front());
  if (program.files.size() > most_submission_files || size > largest_submission) {
    throw InputError(
        fmt::format("{} holds more than {} source files or {}; name the files or the folder of one program",
                    label, most_submission_files, format_size(largest_submission)));
  }
  if (!program.files.empty()) return program;
  const auto refused = std::ranges::find(bundle.entries, Entry::Kind::Refused, &Entry::kind);
  const std::string why =
      refused == bundle.entries.end() ? "" : fmt::format(" ({}: {})", refused->path, refused->reason.text);
  throw InputError(fmt::format("{} holds no source file{}", label, why));
}

}  // namespace

Program read_submission(const std::vector<fs::path>& paths, IntakeOptions options) {
  if (paths.empty()) throw InputError("name a source file or a folder");
  const fs::path root = common_folder(paths);
  Layout layout;
  Bundle& bundle = layout.bundles[""];
  for (const auto& path : paths) {
    if (fs::is_directory(path)) {
      add_folder(path, root, options, layout);
    } else if (archive_stem(path.filename().string()) && fs::is_regular_file(path)) {
      add_archive(path, root, layout);
    }
  }
  if (!bundle.entries.empty()) unpack_bundles(Container(root), layout, options);
  for (const auto& path : paths) {
    if (fs::is_directory(path) ||
        std::ranges::count(bundle.entries, name_below(root, path), &Entry::name) > 0) {
      continue;
    }
    bundle.entries.push_back(named_file(path, root, options));
  }
  add_sources_of_notebooks(bundle);
  Bundle matched = bundle;
  std::optional<Matcher> matcher(options);
  std::vector<Program> undecided = matcher->match(matched);
  if (!matched.hand_in.programs.front() && undecided.empty()) {
    // The user has said which problem it is for, whatever its name says.
    options.other_problems.clear();
    matched = bundle;
    undecided = matcher.emplace(options).match(matched);
  }
  auto& found = matched.hand_in.programs.front();
  if (found) matcher->flag_entries(matched);
  Program program = found               ? std::move(*found)
                    : undecided.empty() ? unmatched_files(bundle, paths)
                                        : undecided.front();
  program.label = display_path(paths.front());
  program.notes = std::move(matched.hand_in.notes);
  return program;
}

}  // namespace judge
