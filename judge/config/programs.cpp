#include "config/programs.hpp"

#include <fmt/format.h>

#include <array>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "source/decoding.hpp"
#include "source/file_names.hpp"
#include "source/imports.hpp"
#include "source/notebook.hpp"
#include "source/syntax.hpp"

namespace judge {
namespace {

bool is_generated_folder(const fs::path& folder) {
  constexpr std::array names{"build", "target", "__pycache__", "__MACOSX", "node_modules", "CMakeFiles"};
  const std::string name = folder.filename().string();
  return contains(names, name) || name.starts_with("cmake-build-");
}

/// The file that `#include "testlib.h"` or Python's `import shapes` asks for; empty for any other import.
std::string wanted_file(const Import& import, const Code& code) {
  if (import.kind == Import::Kind::Include) return std::string(import.name);
  const std::string_view suffix = code.syntax->files.module_suffix;
  return import.kind == Import::Kind::Module && !suffix.empty() ? std::string(import.name).append(suffix)
                                                                : "";
}

/// Puts the source of each notebook before it, unless there is a file of that name already.
void read_notebooks(std::vector<SourceFile>& files) {
  for (auto file = files.begin(); file != files.end(); ++file) {
    try {
      auto source = is_notebook(file->name) ? source_of_notebook(*file) : std::nullopt;
      if (source && find_named(files, source->name) == nullptr) file = files.insert(file, *source) + 1;
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}", display_path(file->origin), error.what()));
    }
  }
}

class FileCollector {
 public:
  explicit FileCollector(const std::vector<fs::path>& paths)
      : root_(common_folder(list_of(paths, tidy_path))) {
    for (const auto& given : paths) {
      const fs::path path = tidy_path(given);
      if (fs::is_directory(path)) {
        add_folder(path, 0);
      } else {
        add_file(path, load_file(path));
      }
    }
  }

  void add_neighbours(const std::vector<Language>& languages) {
    read_notebooks(files_);
    // The list grows during the loop, so that the imports of an added file are followed too.
    for (std::size_t scanned = 0; scanned < files_.size();) {
      const SourceFile file = files_[scanned++];
      const fs::path& source = file.origin;
      if (!is_code_file(languages, file.name)) continue;
      const std::string text = normalize_text(file.content.view());
      const Code code = read_code(text, support_of_file(languages, file.name));
      for (const Import& import : imports_of(code)) {
        const fs::path name = wanted_file(import, code);
        if (name.empty() || name.is_absolute()) continue;
        const fs::path path = (source.parent_path() / name).lexically_normal();
        std::error_code error;
        if (!fs::is_regular_file(path, error) || !is_code_file(languages, path.string())) continue;
        root_ = common_folder({root_, path});
        add_file(path, load_file(path));
      }
    }
  }

  std::vector<SourceFile> named_files() && {
    for (auto& file : files_) file.name = fs::path(file.name).lexically_relative(root_).string();
    return std::move(files_);
  }

 private:
  void add_folder(const fs::path& folder, int depth) {
    constexpr int deepest_folder = 16;
    if (depth > deepest_folder) {
      throw InputError(display_path(folder) + " is nested too deeply; is a link circular?");
    }
    for (const auto& path : visible_entries(folder)) {
      if (fs::is_directory(path)) {
        if (!is_generated_folder(path)) add_folder(path, depth + 1);
      } else if (fs::is_regular_file(path) || !fs::exists(path)) {
        const Blob content = load_file(path);
        if (!is_build_output(path.native(), content.view()) && !path.native().ends_with('~')) {
          add_file(path, content);
        }
      }
    }
  }

  void add_file(const fs::path& path, const Blob& content) {
    if (!seen_.insert(path).second) return;
    size_ += content.size();
    if (size_ > largest_problem_program || files_.size() == most_problem_program_files) {
      throw InputError(fmt::format("{}: a program may hold at most {} in {} files", display_path(path),
                                   format_size(largest_problem_program), most_problem_program_files));
    }
    files_.push_back({path.string(), content, path});
  }

  fs::path root_;
  std::vector<SourceFile> files_;
  std::set<fs::path> seen_;
  Bytes size_ = 0;
};

}  // namespace

std::vector<fs::path> visible_entries(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  if (!fs::is_directory(folder, error)) return paths;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    if (!entry.path().filename().string().starts_with('.')) paths.push_back(entry.path());
  }
  if (error) throw InputError(fmt::format("cannot read {}: {}", display_path(folder), error.message()));
  std::sort(paths.begin(), paths.end(), [](const auto& a, const auto& b) { return a.native() < b.native(); });
  return paths;
}

std::vector<SourceFile> read_files(const std::vector<fs::path>& paths) {
  return FileCollector(paths).named_files();
}

std::shared_ptr<const Program> read_program(const std::vector<fs::path>& paths, std::string label,
                                            const std::vector<Language>& languages) {
  FileCollector collector(paths);
  collector.add_neighbours(languages);
  Program program{std::move(label), std::move(collector).named_files(), ""};
  if (!fs::is_directory(paths.front()) &&
      language_of_file(languages, program.files.front().name) != nullptr) {
    program.entry = program.files.front().name;
  }
  return std::make_shared<const Program>(std::move(program));
}

bool has_own_scripts(const Program& program, const std::vector<Language>& languages) {
  if (program.files.empty()) return false;
  const SourceFile& first = program.files.front();
  if (!is_code_file(languages, first.name) && has_shebang(first.content.view())) return true;
  return find_named(program.files, "build") != nullptr || find_named(program.files, "run") != nullptr;
}

}  // namespace judge
