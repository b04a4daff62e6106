#include "diagnosis/sources.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "diagnosis/code_scanner.hpp"
#include "diagnosis/support.hpp"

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

bool CodeLine::uses(std::string_view words) const {
  return std::ranges::any_of(split_words(words),
                             [&](auto word) { return find_word(code, word) != std::string_view::npos; });
}

StudentCode::StudentCode(const Problem& problem, const Program& submission, std::string_view language_id,
                         const LanguageSupport& language)
    : language_(&language) {
  for (const auto& [id, files] : problem.provided) {
    if (!id.empty() && id != language_id) continue;
    for (const auto& file : files) provided_.push_back(file.name);
  }
  for (const auto& file : submission.other_files) data_files_.push_back(fs::path(file.name).filename());
  for (const auto& file : submission.files) {
    if (!contains(provided_, file.name)) files_.push_back({file.name, decode_text(file.content.view())});
  }
}

const StudentFile* StudentCode::find(std::string_view path) const {
  std::string name = name_in_box(path);
  if (name.empty() || contains(provided_, name)) return nullptr;
  if (const auto original = original_names_.find(name); original != original_names_.end()) {
    name = original->second;
  }
  const StudentFile* file = find_named(files_, name);
  // A build may add a folder around the student's files, or take one away.
  const bool may_have_added_folder = path.starts_with('/') || !support().has_relative_library_paths;
  for (const StudentFile& other : files_) {
    const bool is_in_added_folder = may_have_added_folder && name.ends_with("/" + other.name);
    if (file == nullptr && (is_in_added_folder || other.name.ends_with("/" + name))) file = &other;
  }
  return file != nullptr || support().renamed_file == nullptr ? file : support().renamed_file(files_, name);
}

const DiagnosisSupport& StudentCode::support() const {
  static constexpr DiagnosisSupport defaults;
  return language_->diagnosis != nullptr ? *language_->diagnosis : defaults;
}

std::string StudentCode::file_of(const CodePlace& place) const {
  const StudentFile* file = find(place.path);
  return file != nullptr ? file->name : "";
}

std::string_view StudentCode::line_at(const CodePlace& place) const {
  const StudentFile* file = find(place.path);
  if (file == nullptr || place.line < 1) return "";
  const auto lines = split_lines(file->text);
  return static_cast<std::size_t>(place.line) <= lines.size() ? lines[place.line - 1] : "";
}

Finding StudentCode::finding(Message message, const CodePlace& place) const {
  constexpr std::size_t longest_line = 500;
  const StudentFile* file = find(place.path);
  if (file == nullptr) return {.message = std::move(message)};
  const std::string_view line = line_at(place);
  const bool column_is_shown =
      static_cast<std::size_t>(place.column) <= std::min(line.size() + 1, longest_line);
  return {.message = std::move(message),
          .file = file->name,
          .line = place.line,
          .column = column_is_shown ? place.column : 0,
          .source_line = shorten(line, longest_line)};
}

bool StudentCode::has_data_file(std::string_view path) const {
  return contains(data_files_, fs::path(path).filename().string());
}

bool StudentCode::mentions(std::string_view text) const {
  return std::ranges::any_of(files_, [&](const StudentFile& file) { return has_text(file.text, text); });
}

std::vector<CodeLine> StudentCode::code_lines() const {
  std::vector<CodeLine> lines;
  if (!support().has_line_hints) return lines;
  for (const auto& file : files_) {
    for (auto& line : scan_code(file.text, *language_)) {
      line.place.path = file.name;
      lines.push_back(std::move(line));
    }
  }
  return lines;
}

}  // namespace judge
