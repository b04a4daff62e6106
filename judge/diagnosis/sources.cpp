#include "diagnosis/sources.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "diagnosis/code_scanner.hpp"

namespace judge {
namespace {

/// Programs are built in the sandbox's `work` folder, and run from its `program` folder.
std::string name_in_box(std::string_view path) {
  std::string normal = fs::path(path).lexically_normal().string();
  if (!normal.starts_with('/') && !normal.starts_with("../")) return normal;
  std::size_t start = 0;
  for (const std::string_view folder : {"/work/", "/program/"}) {
    const std::size_t at = normal.rfind(folder);
    if (at != std::string::npos) start = std::max(start, at + folder.size());
  }
  return start == 0 ? "" : normal.substr(start);
}

}  // namespace

StudentCode::StudentCode(const Problem& problem, const Program& submission, std::string_view language_id,
                         Family family)
    : family_(family) {
  for (const auto& [language, files] : problem.provided) {
    if (!language.empty() && language != language_id) continue;
    for (const auto& file : files) provided_.push_back(file.name);
  }
  for (const auto& file : submission.files) {
    if (!contains(provided_, file.name)) files_.push_back({file.name, decode_text(file.content.view())});
  }
}

const StudentCode::File* StudentCode::find(std::string_view path) const {
  std::string name = name_in_box(path);
  if (name.empty() || contains(provided_, name)) return nullptr;
  if (const auto original = original_names_.find(name); original != original_names_.end()) {
    name = original->second;
  }
  const File* file = find_named(files_, name);
  // A build may add a folder around the student's files, or take one away. But the C library names its own
  // files by relative paths, such as stdlib/abort.c.
  const bool may_have_added_folder = path.starts_with('/') || !is_c_or_cpp(family_);
  for (const File& other : files_) {
    const bool is_in_added_folder = may_have_added_folder && name.ends_with("/" + other.name);
    if (file == nullptr && (is_in_added_folder || other.name.ends_with("/" + name))) file = &other;
  }
  return file != nullptr ? file : find_renamed(name);
}

/// Java names a file after its class, without its folder; and a script's name may have been made safe.
const StudentCode::File* StudentCode::find_renamed(const std::string& name) const {
  const fs::path path = name;
  if (family_ == Family::Python) {
    return files_.size() == 1 && path.extension() == ".py" ? files_.data() : nullptr;
  }
  if (family_ != Family::Java || path.extension() != ".java") return nullptr;
  for (const auto& file : files_) {
    if (fs::path(file.name).filename() == path.filename() || files_.size() == 1) return &file;
  }
  const auto file = std::find_if(files_.begin(), files_.end(), [&](const File& candidate) {
    return find_word(candidate.text, "class " + path.stem().string()) != std::string_view::npos;
  });
  return file != files_.end() ? &*file : nullptr;
}

std::string_view StudentCode::line_at(const CodePlace& place) const {
  const File* file = find(place.path);
  if (file == nullptr || place.line < 1) return "";
  const auto lines = split_lines(file->text);
  return static_cast<std::size_t>(place.line) <= lines.size() ? lines[place.line - 1] : "";
}

Finding StudentCode::finding(std::string text, const CodePlace& place) const {
  constexpr std::size_t longest_line = 500;
  const File* file = find(place.path);
  if (file == nullptr) return {.message = std::move(text)};
  const std::string_view line = line_at(place);
  const bool column_is_shown =
      static_cast<std::size_t>(place.column) <= std::min(line.size() + 1, longest_line);
  return {.message = std::move(text),
          .file = file->name,
          .line = place.line,
          .column = column_is_shown ? place.column : 0,
          .source_line = shorten(line, longest_line)};
}

bool StudentCode::mentions(std::string_view text) const {
  return std::ranges::any_of(files_, [&](const File& file) { return has_text(file.text, text); });
}

std::vector<CodeLine> StudentCode::code_lines() const {
  std::vector<CodeLine> lines;
  if (!has_detailed_hints(family_)) return lines;
  for (const auto& file : files_) {
    for (auto& line : scan_code(file.text, family_)) {
      line.place.path = file.name;
      lines.push_back(std::move(line));
    }
  }
  return lines;
}

}  // namespace judge
