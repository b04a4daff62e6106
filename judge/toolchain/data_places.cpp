#include "toolchain/data_places.hpp"

#include "base/text.hpp"
#include "source/file_names.hpp"
#include "toolchain/project_layouts.hpp"

namespace judge {

void add_data_above(std::vector<SandboxFile>& data, const std::vector<Blob>& code) {
  const auto is_written = [&](const std::string& text) {
    return std::ranges::any_of(code, [&](const Blob& source) { return has_text(source.view(), text); });
  };
  if (data.empty() || !is_written("..")) return;
  const bool joins_paths =
      is_written("\"..\"") || is_written("'..'") || is_written("\"../\"") || is_written("'../'");
  for (const SandboxFile& file : std::vector(data)) {
    if (file.executable || file.is_link) continue;
    const std::string top(split(file.name, '/').front());
    if (joins_paths || is_written("../" + top)) data.push_back({"../" + file.name, file.content});
    if (is_written("../../" + top)) data.push_back({"../../" + file.name, file.content});
  }
}

void add_data_around(std::string_view home, const BuildPlan& plan, std::vector<SandboxFile>& data) {
  if (home.empty()) return;
  std::vector<SandboxFile> nearby;
  for (std::string_view folder = home; !folder.empty(); folder = folder_above(folder)) {
    for (const SandboxFile& file : data) {
      if (file.executable || file.is_link || !file.name.starts_with(folder) || file.name.ends_with(".a")) {
        continue;
      }
      const std::string name = file.name.substr(folder.size());
      if (!name.empty() && has_room(nearby, name)) nearby.push_back({name, file.content});
    }
  }
  for (SandboxFile& file : nearby) {
    if (plan.project->tool == "cmake") {
      std::erase_if(data, [&](const SandboxFile& own) { return own.name == file.name; });
    }
    if (has_room(data, file.name)) data.push_back(std::move(file));
  }
  add_data_above(data, list_of(plan.files, &SandboxFile::content));
}

}  // namespace judge
