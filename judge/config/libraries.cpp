#include "config/libraries.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/problem_folders.hpp"
#include "source/file_names.hpp"
#include "toolchain/libraries.hpp"

namespace judge {
namespace {

class LibraryReader {
 public:
  explicit LibraryReader(Libraries& all) : all_(all) {}

  void add(const fs::path& path) {
    const std::string name = path.filename();
    if (name.find_first_of(":{") != std::string::npos) {
      throw InputError(in_quotes(name) + " cannot be on a search path; rename it without : and {");
    }
    if (contains(all_.names, name)) throw InputError("two libraries are called " + in_quotes(name));
    top_ = fs::canonical(path);
    const std::size_t before = all_.files.size();
    add_entry(top_, name, 0);
    if (all_.files.size() == before) throw InputError(display_path(path) + " holds no file");
    all_.names.push_back(name);
    all_.origins.push_back(top_);
  }

 private:
  void add_entry(const fs::path& path, const std::string& name, int depth) {
    constexpr int deepest_folder = 32;
    if (depth > deepest_folder) {
      throw InputError(display_path(top_) + " is nested too deeply; is a link circular?");
    }
    std::error_code error;
    if (fs::is_regular_file(path, error)) return add_file(name, content_of(path));
    if (!fs::is_directory(path, error) || path.filename() == ".git" || path.filename() == "__pycache__") {
      return;
    }
    for (const auto& entry : fs::directory_iterator(path, error)) {
      add_entry(entry.path(), name + "/" + entry.path().filename().string(), depth + 1);
    }
    if (error) throw InputError(fmt::format("cannot read {}: {}", display_path(path), error.message()));
  }

  /// Kits and archives hold no links, so a link becomes a copy. But a script looks for its other files beside
  /// its real self, so a link to one becomes a script that starts it.
  Blob content_of(const fs::path& file) const {
    Blob content = load_file(file);
    if (!content.view().starts_with("#!") || !fs::is_symlink(file) || !is_within(fs::canonical(file), top_)) {
      return content;
    }
    const fs::path script = fs::canonical(file).lexically_relative(fs::canonical(file.parent_path()));
    return fmt::format("#!/bin/sh\nexec \"${{0%/*}}\"/{} \"$@\"\n", shell_quote(script.string()));
  }

  void add_file(const std::string& name, Blob content) {
    size_ += content.size();
    if (size_ > largest_libraries || all_.files.size() == most_library_files) {
      throw InputError(fmt::format("libraries may hold at most {} in {} files",
                                   format_size(largest_libraries), most_library_files));
    }
    all_.files.emplace(name, std::move(content));
  }

  Libraries& all_;
  fs::path top_;
  Bytes size_ = 0;
};

/// Two folders of one name become one, as for the packages of a course and of a problem.
void add_inherited(Libraries& all, const Libraries& inherited) {
  for (const std::string& name : inherited.names) add_once(all.names, name);
  all.files.insert(inherited.files.begin(), inherited.files.end());
  all.origins.insert(all.origins.end(), inherited.origins.begin(), inherited.origins.end());
}

bool lies_in_library(const fs::path& path, const Libraries& all) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(path, error);
  return std::ranges::any_of(all.origins, [&](const fs::path& origin) { return is_within(real, origin); });
}

/// A file that students must write is theirs, whatever a library calls its own.
void withdraw_offers(Problem& problem) {
  std::vector<std::string> theirs = problem.required_files;
  if (problem.reference) {
    std::ranges::copy(list_of(problem.reference->files, &SourceFile::name), std::back_inserter(theirs));
  }
  const auto is_theirs = [&](const auto& offer) {
    return std::ranges::any_of(theirs,
                               [&](const std::string& name) { return ends_with_path(name, offer.first); });
  };
  if (std::ranges::none_of(problem.libraries()->offered, is_theirs)) return;
  auto fewer = std::make_shared<Libraries>(*problem.libraries());
  std::erase_if(fewer->offered, is_theirs);
  auto languages = std::make_shared<OwnLanguages>(*problem.languages);
  languages->libraries = std::move(fewer);
  problem.languages = std::move(languages);
}

}  // namespace

std::shared_ptr<const Libraries> read_libraries(const std::optional<Yaml>& value, const fs::path& folder,
                                                std::shared_ptr<const Libraries> inherited) {
  if (!value || value->one_or_more().empty()) return inherited;
  auto all = std::make_shared<Libraries>();
  LibraryReader reader(*all);
  for (const Yaml& item : value->one_or_more()) {
    if (item.text().empty()) item.fail("name a file or a folder here");
    auto paths = glob_paths(fs::path(glob_escaped(folder)) / item.text());
    std::erase_if(paths, [](const fs::path& path) { return !fs::exists(path); });
    if (paths.empty()) {
      item.fail(
          fmt::format("nothing matches {}; paths start from this file's folder", in_quotes(item.text())));
    }
    try {
      for (const fs::path& path : paths) reader.add(tidy_path(path));
    } catch (const InputError& error) {
      item.fail(error.what());
    }
  }
  if (inherited) add_inherited(*all, *inherited);
  survey_libraries(*all);
  return all;
}

void keep_apart_from_libraries(Problem& problem) {
  if (problem.libraries() == nullptr) return;
  const Libraries& all = *problem.libraries();
  const auto is_library_file = [&](const SourceFile& file) { return lies_in_library(file.origin, all); };
  if (problem.reference) {
    Program own = *problem.reference;
    std::erase_if(own.files, is_library_file);
    const bool remains = own.entry.empty() ? !own.files.empty() : find_named(own.files, own.entry) != nullptr;
    if (remains) problem.reference = std::make_shared<Program>(std::move(own));
  }
  for (const fs::path& secret : secret_paths({}, {problem})) {
    if (!lies_in_library(secret, all)) continue;
    throw InputError(
        fmt::format("every run can read 'libraries', but they hold {}, which {} keeps from students; "
                    "give the libraries a folder of their own",
                    escape_line(display_path(secret)), escape_line(problem.id)));
  }
  withdraw_offers(problem);
}

}  // namespace judge
