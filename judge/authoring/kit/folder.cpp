#include "authoring/kit/folder.hpp"

#include <fmt/format.h>

#include "authoring/kit/parts.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/load.hpp"
#include "config/programs.hpp"
#include "config/yaml/yaml.hpp"

namespace judge {
namespace {

bool is_packed(const fs::path& folder) {
  return !fs::is_symlink(folder) && fs::exists(folder / kit_record_name);
}

/// Whether the path `name` could lead out of `folder`.
bool may_lead_outside(const fs::path& folder, const fs::path& name) {
  fs::path path = folder;
  for (const auto& part : name.parent_path()) {
    if (part == ".." || fs::is_symlink(path /= part)) return true;
  }
  return name.is_absolute();
}

[[noreturn]] void refuse_to_replace(const fs::path& path) {
  throw InputError(fmt::format("{} was not written by judge pack, and stays as it is; choose another --out",
                               display_path(path)));
}

}  // namespace

std::vector<std::string> KitFolder::recorded_files(const std::string& id) const {
  std::vector<std::string> names;
  if (!is_packed(folder_ / id)) return names;
  for (const auto& item : Yaml::read(folder_ / id / kit_record_name).at("files").items()) {
    if (may_lead_outside(folder_ / id, item.text())) item.fail("this file lies outside the kit");
    names.push_back(item.text());
  }
  names.emplace_back(kit_record_name);
  return names;
}

void KitFolder::check_replaceable(const std::vector<std::string>& ids) const {
  if (fs::exists(folder_) && !fs::is_directory(folder_)) refuse_to_replace(folder_);
  const fs::path course = folder_ / "course.yaml";
  if (fs::exists(course) && !normalize_text(read_file(course)).starts_with(kit_course_header)) {
    refuse_to_replace(course);
  }
  // An original problem in this folder would be handed to students, hidden tests included.
  for (const auto& folder : list_problems(folder_)) {
    if (!is_packed(folder)) refuse_to_replace(folder);
  }
  for (const auto& id : ids) {
    const fs::path folder = folder_ / id;
    const bool is_free =
        !fs::exists(fs::symlink_status(folder)) || (fs::is_directory(folder) && fs::is_empty(folder));
    if (!is_free && recorded_files(id).empty()) refuse_to_replace(folder);
  }
}

FileTree KitFolder::foreign_files(const std::string& id) const {
  FileTree files;
  add_in_place(files, folder_ / id, "");
  for (const auto& name : recorded_files(id)) files.erase(name);
  return files;
}

std::vector<std::string> KitFolder::packed_ids() const {
  std::vector<std::string> ids;
  for (const auto& folder : visible_entries(folder_)) {
    if (is_packed(folder)) ids.push_back(folder.filename().string());
  }
  return ids;
}

void KitFolder::remove_files(const std::string& id, const std::vector<std::string>& names) const {
  for (const auto& name : names) {
    fs::path path = folder_ / id / name;
    std::error_code error;
    if (!fs::remove(path, error) && error) {
      throw JudgeError(fmt::format("cannot delete {}: {}", display_path(path), error.message()));
    }
    // Removes parent folders that are now empty; `remove` fails on any other.
    while ((path = path.parent_path()) != folder_ && fs::remove(path, error)) {
    }
  }
}

void KitFolder::write_problem(const std::string& id, const FileTree& kit) const {
  auto stale = recorded_files(id);
  std::erase_if(stale, [&](const std::string& name) { return kit.contains(name); });
  remove_files(id, stale);
  // The list of files is written first, so that the next pack can clean up after one that was interrupted.
  write_file(folder_ / id / kit_record_name, kit.at(kit_record_name).view());
  write_tree(folder_ / id, kit);
}

void KitFolder::remove_problem(const std::string& id) const { remove_files(id, recorded_files(id)); }

}  // namespace judge
