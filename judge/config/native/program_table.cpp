#include "config/native/program_table.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "config/programs.hpp"
#include "source/decoding.hpp"

namespace judge {
namespace {

void check_placeholders(std::string_view argument, const std::vector<std::string>& known, const Yaml& where) {
  for (auto open = argument.find('{'); open != std::string_view::npos; open = argument.find('{', open + 1)) {
    const auto close =
        argument.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", open + 1);
    if (close == std::string_view::npos || close == open + 1 || argument[close] != '}') continue;
    const std::string_view name = argument.substr(open, close - open + 1);
    if (contains(known, name)) continue;
    where.fail(fmt::format("{} has no value here; {}", in_quotes(name),
                           known.empty() ? "remove it" : suggestion(name, known)));
  }
}

bool path_exists(const fs::path& path) {
  std::error_code error;
  return fs::is_regular_file(path, error) || fs::is_directory(path, error);
}

}  // namespace

ProgramTable::ProgramTable(fs::path folder, const std::vector<Language>& languages,
                           const std::optional<Yaml>& named)
    : folder_(std::move(folder)), languages_(languages) {
  if (!named) return;
  for (const auto& [name, files] : named->entries()) {
    programs_[name.text()] = read(paths(files), name.text(), files);
  }
}

std::shared_ptr<const Program> ProgramTable::program(const Yaml& value) {
  if (!value.is_list()) return find(value.text(), value);
  const auto sources = paths(value);
  return read(sources, value.items().front().text(), value);
}

std::shared_ptr<const Program> ProgramTable::files(const Yaml& value) const {
  if (value.is_text() && programs_.contains(value.text())) return programs_.at(value.text());
  const auto sources = paths(value);
  Program program{value.one_or_more().front().text(), read_files(sources)};
  if (program.files.empty()) value.fail(fmt::format("{} holds no file", in_quotes(program.label)));
  return std::make_shared<const Program>(std::move(program));
}

Command ProgramTable::command(const Yaml& value, const std::vector<std::string>& placeholders) {
  if (value.is_list() || path_exists(folder_ / value.text())) return {program(value), {}};
  const auto words = value.words();
  if (words.empty()) value.fail("name a program here");
  Command result{find(words.front(), value), {words.begin() + 1, words.end()}};
  for (const auto& argument : result.arguments) check_placeholders(argument, placeholders, value);
  return result;
}

std::vector<fs::path> ProgramTable::paths(const Yaml& value) const {
  auto found =
      list_of(value.one_or_more(), [&](const Yaml& item) { return existing_path(item.text(), item); });
  if (found.empty()) value.fail("name at least one file here");
  return found;
}

fs::path ProgramTable::existing_path(const std::string& name, const Yaml& where) const {
  if (name.empty()) where.fail("name a file or a folder here");
  fs::path path = (folder_ / name).lexically_normal();
  if (path_exists(path)) return path;
  if (has_text(name, "\\")) {
    where.fail(fmt::format("{} does not exist; write / between folders", in_quotes(name)));
  }
  std::vector<std::string> candidates;
  for (const auto& [known, program] : programs_) candidates.push_back(known);
  for (const auto& entry : visible_entries(path.parent_path())) {
    candidates.push_back((fs::path(name).parent_path() / entry.filename()).string());
  }
  const auto closest = closest_word(name, candidates);
  where.fail(fmt::format(
      "{} does not exist; {}", in_quotes(name),
      closest ? "did you mean " + in_quotes(*closest) + "?" : "paths start from this file's folder"));
}

std::shared_ptr<const Program> ProgramTable::find(const std::string& name, const Yaml& where) {
  if (!programs_.contains(name)) programs_.emplace(name, read({existing_path(name, where)}, name, where));
  return programs_.at(name);
}

std::shared_ptr<const Program> ProgramTable::read(const std::vector<fs::path>& sources,
                                                  const std::string& label, const Yaml& where) const {
  std::shared_ptr<const Program> result;
  try {
    result = read_program(sources, label, languages_);
  } catch (const InputError& error) {
    where.fail(error.what());
  }
  require_known_encoding(result->files, languages_);
  const auto is_source = [this](const SourceFile& file) {
    return is_code_file(languages_, file.name);  // A header alone will do for calls and unit tests.
  };
  if (std::none_of(result->files.begin(), result->files.end(), is_source) &&
      !has_own_scripts(*result, languages_)) {
    where.fail(fmt::format("{} holds no source file in a known language; course.yaml can add one",
                           in_quotes(label)));
  }
  return result;
}

}  // namespace judge
