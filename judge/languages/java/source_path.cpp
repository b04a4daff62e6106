#include "languages/java/source_path.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "languages/java/build_wording.hpp"
#include "languages/java/classes.hpp"
#include "languages/java/parts.hpp"
#include "source/facts.hpp"

namespace judge::java {
namespace {

constexpr const char* source_path = "judge-source-path";

std::vector<std::string> top_classes(const Outline& code) {
  std::vector<std::string> names;
  for (const Class& one : code.classes()) {
    if (code.is_top(one.name)) names.emplace_back(code[one.name].text);
  }
  return names;
}

/// A source that javac may look for, and the place where it does, which depends on the package.
struct Findable {
  std::string name;
  std::string path;
  std::vector<std::string> classes;
};

class SourcePathBuild {
 public:
  SourcePathBuild(const BuildPlan& plan, const RunResult& plain)
      : plan_(plan), blamed_(blamed_sources(plan, plain)) {
    std::erase_if(plan_.sources,
                  [&](const std::string& name) { return plan.optional_sources.contains(name); });
    plan_.last_arguments.insert(plan_.last_arguments.end(), {"-sourcepath", source_path});
    for (const std::string& name : plan.sources) {
      if (plan.optional_sources.contains(name)) offer(*find_named(plan.files, name), true);
    }
    for (const SandboxFile& spare : spares_besides(plan, blamed_)) offer(spare, false);
    // Code can also name a class in a string, for reflection.
    for (const Findable& file : findable_) {
      const auto quotes_it = [&](const SandboxFile& other) {
        const std::string stem(stem_of(file.name));
        return has_any_text(other.content.view(), '"' + stem + '"', '.' + stem + '"');
      };
      if (!contains(blamed_, file.name) && plan.optional_sources.contains(file.name) &&
          std::ranges::any_of(plan.files, quotes_it)) {
        plan_.sources.push_back(file.path);
      }
    }
  }

  Compilation build(const Compiler& compiler) && {
    RunResult run = compiler.compile(plan_);
    while (!run.succeeded() && add_holder_of_missed_class(run.errors)) run = compiler.compile(plan_);
    Message doubt;
    for (const Findable& file : findable_) {
      run.errors = replace_all(run.errors, file.path, file.name);
      const std::string compiled = file.path.substr(file.path.find('/') + 1);
      const auto rival = rivals_.find(file.path);
      if (rival != rivals_.end() &&
          run.file(fs::path(compiled).replace_extension(".class").string()) != nullptr) {
        doubt = same_definition(file.name, rival->second);
      }
    }
    return {std::move(run), std::move(doubt)};
  }

 private:
  static bool has_any_text(std::string_view text, std::string_view one, std::string_view other) {
    return has_text(text, one) || has_text(text, other);
  }

  void offer(const SandboxFile& file, bool is_likely) {
    const Outline code(file.content.view(), language);
    const std::string folder = replace_all(package_of(code), ".", "/");
    const SandboxFile placed{(fs::path(source_path) / folder / base_name(file.name)).string(), file.content};
    // A broken `package` line can hold anything.
    if (folder.starts_with('/') || !fits_file_system(placed)) return;
    if (const SandboxFile* first = find_named(plan_.files, placed.name)) {
      if (is_likely && first->content != file.content) rivals_.emplace(placed.name, file.name);
      return;
    }
    plan_.files.push_back(placed);
    findable_.push_back({file.name, placed.name, top_classes(code)});
  }

  /// On the source path, javac finds only the class after which a file is named.
  bool add_holder_of_missed_class(const std::string& errors) {
    for (const Findable& file : findable_) {
      const auto is_missed = [&](const std::string& name) {
        return name != stem_of(file.name) && has_any_text(errors, " " + name + "\n", "package " + name + " ");
      };
      if (contains(plan_.sources, file.path) || std::ranges::none_of(file.classes, is_missed)) continue;
      plan_.sources.push_back(file.path);
      return true;
    }
    return false;
  }

  BuildPlan plan_;
  std::vector<std::string> blamed_;
  std::vector<Findable> findable_;
  std::map<std::string, std::string> rivals_;  ///< By a path: the second file that belongs there.
};

/// No line moves.
std::string in_package(std::string_view source, const std::string& package) {
  const Outline code(source, language);
  const std::string line = package.empty() ? "" : fmt::format("package {}; ", package);
  std::string text(source);
  if (!code.is(0, "package")) return line + text;
  return text.replace(code[0].offset,
                      code.text_of({0, std::min(code.next_of(0, ";"), code.size() - 1)}).size(), line);
}

/// Whether the code spells out a class of the package, or all of them, which fails once the package has
/// moved.
bool names_class_of(const Outline& code, const std::string& package) {
  const std::string prefix = package + ".";
  for (std::size_t at = 0; at < code.size(); ++at) {
    const std::string_view rest = code.text.substr(code[at].offset);
    if (!code.is_name(at) || code.is(at - 1, ".") || !rest.starts_with(prefix) || rest == prefix) continue;
    if (const char next = rest[prefix.size()]; next == '*' || (next >= 'A' && next <= 'Z')) return true;
  }
  return false;
}

/// A student's scratch `Test.java` would hide the `@Test` that the tests import with a `*`.
void drop_namesakes_of_annotations(BuildPlan& plan) {
  std::set<std::string, std::less<>> annotations;
  for (const SandboxFile& file : plan.files) {
    if (!plan.provided_names.contains(file.name)) continue;
    const Code code = read_code(file.content.view(), language);
    for (std::size_t at = 0; at < code.size(); ++at) {
      if (code.is(at, "@")) annotations.emplace(code[at + 1].text);
    }
  }
  std::erase_if(plan.files, [&](const SandboxFile& file) {
    return plan.optional_sources.contains(file.name) && annotations.contains(stem_of(file.name)) &&
           !has_text(file.content.view(), "@interface") && std::erase(plan.sources, file.name) > 0 &&
           plan.optional_sources.erase(file.name) > 0;
  });
}

}  // namespace

Compilation build_from_source_path(const BuildPlan& plan, const RunResult& plain, const Compiler& compiler) {
  if (plan.sources.size() <= plan.optional_sources.size()) return {plain};
  return SourcePathBuild(plan, plain).build(compiler);
}

void join_package_of_tests(BuildPlan& plan) {
  if (!plan.main_file.empty() && !plan.provided_names.contains(plan.main_file)) return;
  drop_namesakes_of_annotations(plan);
  const auto is_own = [&](const SandboxFile& file) {
    return contains(plan.sources, file.name) && !plan.provided_names.contains(file.name);
  };
  // From a package of the student's to one that uses it.
  std::set<std::pair<std::string, std::string>> moves;
  for (const SandboxFile& provided : plan.files) {
    if (is_own(provided) || !contains(plan.sources, provided.name)) continue;
    const Outline user(provided.content.view(), language);
    const auto used = names_used(user);
    for (const SandboxFile& file : plan.files) {
      if (!is_own(file) || !used.contains(stem_of(file.name))) continue;
      const std::string package = package_of({file.content.view(), language});
      const bool is_imported = !package.empty() && has_text(user.text, "import " + package + ".");
      if (is_imported || package == package_of(user) ||
          has_text(user.text, fmt::format(".{}", stem_of(file.name)))) {
        return;
      }
      moves.emplace(package, package_of(user));
    }
  }
  if (moves.size() != 1) return;
  const auto& [from, to] = *moves.begin();
  for (SandboxFile& file : plan.files) {
    if (!is_own(file)) continue;
    const Outline code(file.content.view(), language);
    if (!from.empty() && names_class_of(code, from)) {
      plan.doubt = {doubt::package_moved, {{"package", escape_line(from)}}};
    }
    if (package_of(code) == from) file.content = in_package(file.content.view(), to);
  }
}

}  // namespace judge::java
