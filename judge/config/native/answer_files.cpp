#include "config/native/answer_files.hpp"

#include "base/text.hpp"
#include "config/programs.hpp"

namespace judge {

bool is_answer_file(const fs::path& path) {
  const std::string extension = to_lower(path.extension().string());
  return extension == ".ans" || extension == ".out";
}

std::optional<fs::path> AnswerFiles::beside(const fs::path& input) {
  for (const char* extension : {".ans", ".out"}) {
    if (auto exact = fs::path(input).replace_extension(extension); fs::exists(exact)) return exact;
  }
  const auto [folder, is_new] = folders_.try_emplace(input.parent_path());
  auto& answers = folder->second;
  if (is_new) {
    for (const auto& path : visible_entries(folder->first)) {
      if (is_answer_file(path)) answers.emplace(to_lower(path.filename().string()), path);
    }
  }
  for (const char* extension : {".ans", ".out"}) {
    for (auto [one, end] = answers.equal_range(to_lower(input.stem().string()) + extension); one != end;
         ++one) {
      // Where both a.in and A.in exist, a.out belongs to the first alone.
      const fs::path owner = fs::path(one->second).replace_extension(input.extension());
      if (owner == input || !fs::exists(owner)) return one->second;
    }
  }
  return std::nullopt;
}

}  // namespace judge
