#include "sandbox/start_folder.hpp"

#include "base/text.hpp"

namespace judge {

std::string start_folder_of(const RunRequest& request) {
  std::string folder;
  std::string way_up = "../";
  const auto lies_above = [&](const SandboxFile& file) { return file.name.starts_with(way_up); };
  for (; std::ranges::any_of(request.files, lies_above); way_up += "../") folder += "judge-start/";
  return folder;
}

std::vector<SandboxFile> files_from_top(const std::string& start_folder, std::vector<SandboxFile> files) {
  if (start_folder.empty()) return files;
  for (SandboxFile& file : files) file.name = fs::path(start_folder + file.name).lexically_normal();
  files.push_back({start_folder});
  return files;
}

std::vector<std::string> seen_from(const std::string& start_folder, std::vector<std::string> words) {
  if (start_folder.empty()) return words;
  const std::string path = std::string(box_placeholder) + "/program";
  for (std::string& word : words) word = replace_all(word, program_folder, path);
  return words;
}

}  // namespace judge
