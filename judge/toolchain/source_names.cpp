#include "toolchain/source_names.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "toolchain/build_support.hpp"

namespace judge {

std::string compiled_name(const SandboxFile& file, const Language& language, std::size_t number) {
  const fs::path path = file.name;
  const std::string stem = path.stem();
  const std::string extension = to_lower(path.extension().string());
  const bool is_identifier = std::ranges::all_of(stem, is_word_part) && !stem.starts_with('_');
  const bool looks_like_option =
      file.name.starts_with('-') || file.name.starts_with('@') || stem.starts_with('@');
  if (const std::string name = builds_of(language).required_stem(file.content.view()); !name.empty()) {
    return (looks_like_option ? fs::path() : path.parent_path()) / (name + extension);
  }
  const bool takes_any_name =
      builds_of(language).links_objects || has_text(join(language.run, " "), "{main}");
  if (looks_like_option || (!takes_any_name && (!is_identifier || stem.ends_with("_test")))) {
    return fmt::format("source_{}{}", number, extension);
  }
  return takes_any_name ? file.name : (path.parent_path() / (stem + extension)).string();
}

std::string_view base_folder(const Program& program, const std::vector<SourceFile>& provided,
                             const std::vector<Language>& languages) {
  std::string_view base = folder_part(program.files.front().name);
  for (const auto& file : program.files) base = shared_folder(base, file.name);
  const auto is_named_by = [&](const SourceFile& file) {
    return file.name.starts_with(base.substr(folder_above(base).size())) ||
           (is_code_file(languages, file.name) && names_folder(study_source(file, languages), base));
  };
  while (!base.empty() &&
         (std::ranges::any_of(provided, is_named_by) || std::ranges::any_of(program.files, is_named_by))) {
    base = folder_above(base);
  }
  return base;
}

}  // namespace judge
