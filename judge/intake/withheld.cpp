#include "intake/withheld.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "intake/choice_wording.hpp"
#include "intake/container.hpp"
#include "source/wording.hpp"

namespace judge {
namespace {

bool is_skipped(const Entry& entry) {
  return entry.kind == Entry::Kind::Clutter && entry.reason.is(wording::clutter);
}

bool is_library(const Entry& entry) {
  if (is_skipped(entry)) return lists_word("node_modules venv .venv site-packages", base_name(entry.path));
  return entry.kind == Entry::Kind::File && is_compiled_file(entry.name) && !is_build_output(entry.name) &&
         !is_in_build_folder(entry.name) && !has_text(entry.name, "wrapper");
}

/// An archive has become a folder. A message of usage may name the program's own `.exe`.
bool is_unread(const Entry& entry) {
  if (entry.kind == Entry::Kind::Folder) return archive_stem(entry.name).has_value();
  return is_skipped(entry) || (entry.kind == Entry::Kind::File && !entry.content && !entry.attachment &&
                               !entry.name.ends_with(".exe"));
}

/// A library such as `dotenv` is named after the hidden file that it reads.
bool is_named_in(const Program& program, std::string_view name) {
  return std::ranges::any_of(program.files, [&](const SourceFile& code) {
    return names_file(code.content.view(), name) ||
           (name.starts_with('.') && has_text(code.content.view(), fmt::format("dot{}", name.substr(1))));
  });
}

}  // namespace

void note_withheld_entries(const Bundle& bundle, Program& program) {
  constexpr std::size_t most_named = 20;
  std::vector<std::string> libraries;
  const Entry* needed = nullptr;
  for (const Entry& entry : bundle.entries) {
    const std::string name(base_name(entry.path));
    if (is_library(entry)) {
      if (libraries.size() < most_named && !contains(libraries, name)) libraries.push_back(name);
    } else if (needed == nullptr && is_unread(entry) && is_named_in(program, name)) {
      needed = &entry;
    }
  }
  if (needed != nullptr && std::ranges::none_of(program.notes, &Message::holds_score, &Note::message)) {
    program.notes.push_back(
        {Note::Level::Flag, "", {assembly_note::withheld_from_run, {{"file", base_name(needed->path)}}}});
  }
  if (libraries.empty()) return;
  program.notes.push_back(
      {Note::Level::Info,
       "",
       {why::own_libraries,
        {{"files", shorten(join(libraries, ", "), 200)}, {"names", join(libraries, "\n")}}}});
}

}  // namespace judge
