#include "toolchain/project_layouts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "source/file_names.hpp"
#include "toolchain/commands.hpp"

namespace judge {
namespace {

/// Python imports this by itself. PYTHONPATH would put the folders before the standard library.
constexpr const char* python_path_setter = R"(import os, sys
here = os.path.dirname(__file__)
with open(os.path.join(here, "folders"), encoding="utf-8") as folders:
    at = next((i for i, path in enumerate(sys.path) if path.endswith("-packages")), len(sys.path))
    sys.path[at:at] = [os.path.join(os.path.dirname(here), name) for name in folders.read().split("\0")]
)";

constexpr const char* void_main_starter =
    R"(void __real_main(int count, char** arguments, char** environment);
int __wrap_main(int count, char** arguments, char** environment);
int __wrap_main(int count, char** arguments, char** environment) {
  __real_main(count, arguments, environment);
  return 0;
}
)";

bool has_room(const std::vector<SandboxFile>& files, std::string_view name) {
  return std::ranges::none_of(files, [&](const SandboxFile& file) { return paths_clash(file.name, name); });
}

void rename_files(BuildPlan& plan, const std::function<std::string(const std::string&)>& renamed) {
  for (auto& file : plan.files) file.name = renamed(file.name);
  for (auto& name : plan.sources) name = renamed(name);
  plan.main_file = renamed(plan.main_file);
}

/// The nearest file of this name in the folder of `path` or above it.
const SandboxFile* nearest_above(const BuildPlan& plan, std::string_view path, const char* name) {
  for (std::string_view folder = folder_part(path);; folder = folder_above(folder)) {
    if (const SandboxFile* file = find_named(plan.files, std::string(folder) + name)) return file;
    if (folder.empty()) return nullptr;
  }
}

bool imports_relatively(const Source& source) {
  return std::ranges::any_of(source.references, &Reference::is_relative);
}

/// A hand-in may be the inside of a package. Only its imports then tell the package's name.
std::string lost_package(const BuildPlan& plan, const Source& start) {
  if (has_text(start.name, "/")) return "";
  for (const Reference& reference : start.references) {
    const bool is_sibling = find_named(plan.files, reference.name + ".py") != nullptr;
    const bool is_package = find_named(plan.files, "__init__.py") != nullptr;
    const bool is_dotted = start.text.view()[reference.offset - 1] == '.' || start.name == "__main__.py";
    if (is_package && is_sibling && is_dotted && !reference.parent.empty()) return reference.parent + "/";
  }
  return imports_relatively(start) ? "submission/" : "";
}

void follow_python_layout(BuildPlan& plan, const Source& start) {
  const std::string package = lost_package(plan, start);
  if (!package.empty()) rename_files(plan, [&](const std::string& name) { return package + name; });
  std::set<std::string_view> folders;
  for (const auto& file : plan.files) {
    if (to_lower(file.name).ends_with(".py")) {
      for (auto folder = folder_part(file.name); !folder.empty(); folder = folder_above(folder)) {
        folders.insert(folder);
      }
    }
  }
  if (folders.empty()) return;
  const std::string_view home = folder_part(plan.main_file);
  std::string_view root = home;
  if (!home.empty() && (!package.empty() || imports_relatively(start))) root = folder_above(home);
  for (auto folder = home; !folder.empty(); folder = folder_above(folder)) {
    const bool is_package = find_named(plan.files, std::string(folder) + "__init__.py") != nullptr;
    const bool continues = root != home || stem_of(start.name) == "__main__";
    const std::string namesake = fmt::format("{}{}.py", home, base_name(folder.substr(0, folder.size() - 1)));
    const bool is_imported = names_folder(start, folder) && find_named(plan.files, namesake) == nullptr;
    if (is_package && (is_imported || (continues && root.size() >= folder.size()))) {
      root = folder_above(folder);
    }
  }
  const std::string module = fs::path(plan.main_file.substr(root.size())).replace_extension();
  const std::string listed = fmt::format("{}{}", '\0', fmt::join(folders, std::string_view("\0", 1)));
  plan.search_path = {"judge-imports"};
  if (root != home && !has_text(module, ".") && plan.main_file.ends_with(".py")) {
    plan.main_module = replace_all(module, "/", ".");
    plan.search_path.emplace_back(root);
  }
  std::erase_if(plan.files, [](const SandboxFile& file) { return paths_clash(file.name, "judge-imports"); });
  plan.files.push_back({"judge-imports/folders", listed});
  plan.files.push_back({"judge-imports/sitecustomize.py", std::string(python_path_setter)});
}

/// The value of a line such as `name = "sum"` in a section of Cargo.toml, or of `module sum` in go.mod.
std::string setting(const SandboxFile& file, std::string_view section, std::string_view key) {
  const std::string text = replace_all(replace_all(normalize_text(file.content.view()), "=", " "), "\"", " ");
  std::string_view current;
  for (const auto line : split_lines(text)) {
    const auto words = split_words(line);
    if (!words.empty() && words[0].starts_with('[')) current = words[0];
    if (current == section && words.size() > 1 && words[0] == key) return std::string(words[1]);
  }
  return "";
}

void follow_cargo_layout(BuildPlan& plan) {
  const SandboxFile* manifest = nearest_above(plan, plan.main_file, "Cargo.toml");
  if (manifest == nullptr) return;
  for (const auto& [key, variable] :
       {std::pair{"name", "CARGO_PKG_NAME"}, {"version", "CARGO_PKG_VERSION"}}) {
    plan.environment[variable] = setting(*manifest, "[package]", key);
  }
  const std::string edition = setting(*manifest, "[package]", "edition");
  const auto option = std::ranges::find(plan.flags, "--edition");
  // Code for a later edition nearly always compiles as 2021, which every supported compiler knows.
  if ((edition == "2015" || edition == "2018") && plan.language->flags == plan.language->default_flags &&
      plan.flags.end() - option > 1) {
    option[1] = edition;
  }
  std::string crate = setting(*manifest, "[lib]", "name");
  if (crate.empty()) crate = replace_all(setting(*manifest, "[package]", "name"), "-", "_");
  const SandboxFile* library = nearest_above(plan, plan.main_file, "lib.rs");
  const auto names_it = [&](const SandboxFile& file) {
    const std::string_view text = file.content.view();
    return has_text(text, crate + "::") || has_text(text, "use " + crate) || has_text(text, "crate " + crate);
  };
  if (library == nullptr || crate.empty() || std::ranges::none_of(plan.files, names_it)) return;
  plan.first_command = {"--crate-type=rlib", "--crate-name=" + crate, "-o", "libjudge.rlib",
                        "./" + library->name};
  plan.last_arguments.push_back(fmt::format("--extern={}=libjudge.rlib", crate));
}

void follow_go_layout(BuildPlan& plan) {
  const std::string home(folder_part(plan.main_file));
  const SandboxFile* manifest = nearest_above(plan, plan.main_file, "go.mod");
  if (manifest == nullptr ||
      std::erase_if(plan.sources, [&](auto& name) { return folder_part(name) != home; }) == 0) {
    return;
  }
  // The rest of the file may need the network, or be beyond an older toolchain.
  const std::string version = setting(*manifest, "", "go");
  const std::string text = fmt::format("module {}\ngo {}\n", setting(*manifest, "", "module"),
                                       version.empty() ? "1.18" : version.substr(0, version.find('.', 2)));
  const std::string root(folder_part(manifest->name));
  std::erase_if(plan.files,
                [&](auto& file) { return !file.name.starts_with(root) || file.name == root + "go.mod"; });
  rename_files(plan, [&](const std::string& name) { return name.substr(root.size()); });
  std::erase_if(plan.files, [](const SandboxFile& file) { return paths_clash(file.name, "go.mod"); });
  plan.files.push_back({"go.mod", text});
  plan.environment["GO111MODULE"] = "on";
}

/// When a `void main` ends, the exit code is whatever a register holds, so its verdict would be luck.
void settle_void_main(BuildPlan& plan, const Source& start) {
  constexpr const char* starter = "judge_void_main.c";
  const Code code = read_code(start.text.view(), Family::C);
  bool is_void = false;
  for (std::size_t at = 1; at < code.tokens.size(); ++at) {
    if (!code.is(at, "main") || !code.is(at + 1, "(")) continue;
    if (code.is(at - 1, "int")) return;  // An #if may choose between the two.
    is_void = is_void || code.is(at - 1, "void");
  }
  if (!is_void || !has_room(plan.files, starter)) return;
  plan.files.push_back({starter, std::string(void_main_starter)});
  plan.sources.emplace_back(starter);
  plan.last_arguments.emplace_back(start_at_wrapper);
}

/// Smallest first, so that a folder of large files cannot crowd the others out.
std::vector<const SourceFile*> usable_files(const Program& program) {
  constexpr std::array documents{".pdf", ".doc", ".docx", ".odt", ".pptx", ".md"};
  constexpr std::size_t longest_name = 255;
  std::vector<const SourceFile*> files;
  std::set<const SourceFile*> named;
  for (const auto& file : program.other_files) {
    const auto names_it = [&](const SourceFile& code) {
      return has_text(code.content.view(), base_name(file.name));
    };
    if (is_project_file(file.name) || std::ranges::any_of(program.files, names_it)) named.insert(&file);
    const auto is_too_long = [](std::string_view part) { return part.size() > longest_name; };
    if (file.content.size() <= largest_data_file && !is_compiled_file(file.name) &&
        !file.content.view().starts_with("\177ELF") && !paths_clash(file.name, binary_name) &&
        (named.contains(&file) || !contains(documents, to_lower(fs::path(file.name).extension().string()))) &&
        std::ranges::none_of(split(file.name, '/'), is_too_long)) {
      files.push_back(&file);
    }
  }
  std::ranges::stable_sort(files, {}, [&](const SourceFile* file) {
    return std::pair(!named.contains(file), file->content.size());
  });
  Bytes size = 0;
  std::size_t count = 0;
  std::erase_if(files, [&](auto* file) {
    return (size += file->content.size()) > largest_submission || ++count > 200;
  });
  return files;
}

/// Gives a data file the name that the code spells in another letter case too, as Windows and macOS would.
void add_other_spellings(BuildPlan& plan, const Program& program) {
  if (plan.own_data.empty()) return;
  const std::vector<SandboxFile> data = plan.own_data;
  Bytes size = 0;
  for (const auto& code : program.files) {
    const std::string lower = to_lower(code.content.view());
    for (const auto& file : data) {
      const std::size_t at =
          std::min(lower.find(to_lower(file.name) + '"'), lower.find(to_lower(file.name) + '\''));
      if (at == std::string::npos) continue;
      const std::string_view spelling = code.content.view().substr(at, file.name.size());
      if (has_room(plan.own_data, spelling) && (size += file.content.size()) <= largest_data_file) {
        plan.own_data.push_back({std::string(spelling), file.content});
      }
    }
  }
}

}  // namespace

bool paths_clash(std::string_view one, std::string_view other) {
  if (one.size() > other.size()) std::swap(one, other);
  return other.starts_with(one) && (other.size() == one.size() || other[one.size()] == '/');
}

void follow_project_layout(BuildPlan& plan, const Project& project) {
  if (plan.main_file.empty()) return;
  const Family family = plan.language->family;
  const auto start =
      std::ranges::find(project.members(), plan.main_file, [](auto& one) { return one.source->name; });
  if (family == Family::Python && start != project.members().end()) {
    follow_python_layout(plan, *start->source);
  }
  if (family == Family::C && plan.language->conventions == Conventions::Gcc &&
      start != project.members().end()) {
    settle_void_main(plan, *start->source);
  }
  if (family == Family::Rust) follow_cargo_layout(plan);
  if (family == Family::Go) follow_go_layout(plan);
}

void add_other_files(BuildPlan& plan, const Program& program, std::string_view base, std::string_view start,
                     const std::vector<Language>& languages) {
  const auto add = [](std::vector<SandboxFile>& files, std::string_view name, const Blob& content) {
    if (has_room(files, name) && !paths_clash(name, binary_name)) {
      files.push_back({std::string(name), content});
    }
  };
  const bool is_java = plan.language->family == Family::Java;
  const auto files = usable_files(program);
  // An IDE starts a program in the project's folder or in that of its source, or in one between them.
  for (std::string_view folder = folder_part(start);; folder = folder_above(folder)) {
    for (const SourceFile* file : files) {
      if (!file->name.starts_with(folder)) continue;
      const std::string_view name = std::string_view(file->name).substr(folder.size());
      if (is_code_file(languages, name)) {
        // Code can ask for a file by a name that it works out. Java and Go would compile what lies about.
        const Language* language = language_of_file(languages, name);
        const bool may_be_wanted =
            language == nullptr || (language == plan.language && starts_from_one_file(*language));
        if (may_be_wanted && folder == base && test_marks(name) + backup_marks(name) == 0) {
          add(plan.files, name, decode_text(file->content.view()));
        }
        continue;
      }
      if (!is_project_file(name)) add(plan.own_data, name, file->content);
      if (folder.size() <= base.size() || is_java) add(plan.files, name, file->content);
      if (is_java && name.starts_with("resources/")) {
        add(plan.files, name.substr(name.find('/') + 1), file->content);
      }
    }
    if (folder.empty()) break;
  }
  add_other_spellings(plan, program);
}

}  // namespace judge
