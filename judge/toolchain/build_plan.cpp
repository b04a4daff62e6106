#include "toolchain/build_plan.hpp"

#include <fmt/format.h>

#include <array>
#include <functional>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "source/facts.hpp"
#include "source/imports.hpp"

namespace judge {
namespace {

/// For a problem's own program that is a script, or a folder with `build` and `run` scripts.
const Language& script_language(bool has_build_script) {
  static const Language plain{.id = "script", .name = "a script", .tool = "/bin/sh", .run = {"{main}"}};
  static const Language built = [] {
    Language language = plain;
    language.compile = {"{tool}", "-c", "./build"};
    language.compile_time = 120s;
    return language;
  }();
  return has_build_script ? built : plain;
}

bool plan_script(const Program& program, const std::vector<Language>& languages, BuildPlan& plan) {
  if (program.files.empty()) return false;
  const SourceFile& first = program.files.front();
  const bool has_build = find_named(program.files, "build") != nullptr;
  const bool is_folder = has_build || find_named(program.files, "run") != nullptr;
  const bool is_script = language_of_file(languages, first.name) == nullptr &&
                         normalize_text(first.content.view().substr(0, 64)).starts_with("#!");
  if (!is_folder && !is_script) return false;
  plan.language = &script_language(has_build);
  plan.main_file = is_folder ? "run" : first.name;
  for (const auto& file : program.files) {
    plan.files.push_back({file.name, normalize_text(file.content.view()), true});
  }
  return true;
}

std::string allowed_extensions(const std::vector<Language>& languages) {
  std::vector<std::string> extensions;
  for (const auto& language : languages) {
    if (language.allowed) extensions.push_back(language.extensions.front());
  }
  return join(extensions, " ");
}

void choose_language(const Program& program, const std::vector<Language>& languages, std::string_view chooser,
                     BuildPlan& plan) {
  std::set<const Language*> found;
  for (const auto& file : program.files) {
    const Language* language = language_of_file(languages, file.name);
    if (language != nullptr && (program.entry.empty() || file.name == program.entry)) found.insert(language);
  }
  if (found.empty()) {
    plan.refusal =
        "no file is in a known language; the name must end in one of: " + allowed_extensions(languages);
    return;
  }
  plan.language = *found.rbegin();
  // C beside C++ is compiled as C++, as g++ would.
  const auto is_gcc = [](const Language* language) { return language->conventions == Conventions::Gcc; };
  if (found.size() > 1 && !std::all_of(found.begin(), found.end(), is_gcc)) {
    plan.refusal = fmt::format("the files are in both {} and {}; hand in one", (*found.begin())->name,
                               plan.language->name);
  } else if (plan.is_submission && !plan.language->allowed) {
    plan.refusal = fmt::format("this {} does not accept {}; it takes: {}", chooser, plan.language->name,
                               allowed_extensions(languages));
  }
}

/// The name under which a source is compiled. It is the student's own unless the compiler would reject that.
std::string compiled_name(const SandboxFile& file, const Language& language, std::size_t number) {
  const fs::path path = file.name;
  const std::string stem = path.stem();
  const std::string extension = to_lower(path.extension().string());
  const auto is_plain = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; };
  const bool is_identifier = std::all_of(stem.begin(), stem.end(), is_plain) && !stem.starts_with('_');
  const bool looks_like_option =
      file.name.starts_with('-') || file.name.starts_with('@') || stem.starts_with('@');
  if (language.conventions == Conventions::Java) {
    const std::string name = outline_java(file.content.view()).public_class;
    if (!name.empty()) return (looks_like_option ? fs::path() : path.parent_path()) / (name + extension);
  }
  const bool takes_any_name =
      language.conventions == Conventions::Gcc || has_text(join(language.run, " "), "{main}");
  if (looks_like_option || (!takes_any_name && (!is_identifier || stem.ends_with("_test")))) {
    return fmt::format("source_{}{}", number, extension);
  }
  return takes_any_name ? file.name : (path.parent_path() / (stem + extension)).string();
}

/// Says which of the required files a hand-in lacks. Each may lie in any folder of it.
std::string missing_files(const Program& program, std::vector<std::string> required) {
  auto names = list_of(program.files, &SourceFile::name);
  for (const auto& file : program.other_files) names.push_back(file.name);
  std::erase_if(required, [&](const std::string& wanted) {
    return std::ranges::any_of(names, [&](const auto& name) { return ("/" + name).ends_with("/" + wanted); });
  });
  if (required.empty()) return "";
  return escape_line(fmt::format("the hand-in must have {}; it has {}", join(required, " and "),
                                 shorten(join(names, ", "), 200)));
}

bool is_named_main(const std::string& name) {
  return contains(std::array{"main", "__main__", "index"}, to_lower(fs::path(name).stem().string()));
}

class SourcePlanner {
 public:
  SourcePlanner(BuildPlan& plan, const std::vector<Language>& languages)
      : plan_(plan), languages_(languages) {}

  void add(const SourceFile& source, bool is_provided) {
    SandboxFile file{source.name, source.content};
    if (is_code_file(languages_, file.name)) {
      if (std::string text = decode_source(file.content.view()); text != file.content.view()) {
        file.content = std::move(text);
      }
    }
    const bool is_compiled = is_source(file.name);
    if (is_compiled) file.name = compiled_name(file, *plan_.language, plan_.files.size() + 1);
    const auto replaced =
        std::erase_if(plan_.files, [&](const auto& other) { return other.name == file.name; });
    if (replaced > 0 && !is_provided) plan_.refusal = "two files would both be " + escape_line(file.name);
    if (file.name != source.name) plan_.original_names[file.name] = source.name;
    if (is_provided) provided_.insert(file.name);
    if (is_provided && !is_code_file(languages_, file.name)) plan_.data_files.push_back(file);
    if (is_compiled && replaced == 0) plan_.sources.push_back(file.name);
    plan_.files.push_back(std::move(file));
  }

  /// A source that another file includes must not be compiled a second time on its own.
  void drop_included_sources() {
    for (const auto& file : plan_.files) {
      for (const Import& import : imports_of(read_code(file.content.view(), Family::Cpp))) {
        std::erase_if(plan_.sources, [&](const std::string& name) {
          return name != file.name && fs::path(name).filename() == fs::path(import.name).filename();
        });
      }
    }
  }

  /// Puts the language's `extra_source` beside the submission's sources, under a name that none of them has.
  void add_extra_source() {
    const Language& language = *plan_.language;
    if (language.extra_source.empty() || plan_.sources.empty()) return;
    std::string stem = fs::path(plan_.sources.front()).replace_filename("judge_extra");
    const auto is_taken = [&](const SandboxFile& file) { return file.name.starts_with(stem); };
    while (std::any_of(plan_.files.begin(), plan_.files.end(), is_taken)) stem += 'x';
    plan_.sources.push_back(stem + language.extensions.front());
    plan_.files.push_back({plan_.sources.back(), language.extra_source});
  }

  void choose_main(const std::string& entry) {
    candidates_ = plan_.sources;
    for (const auto& name : plan_.sources) {
      imported_[name] = imported_stems(read_code(content_of(name), plan_.language->family));
    }
    prefer([&](const auto& name) { return provided_.contains(name) && is_driver(name); });
    prefer([&](const auto& name) { return !provided_.contains(name); });
    prefer([&](const auto& name) { return name == entry; });
    prefer([&](const auto& name) { return !is_imported(name); });
    prefer([&](const auto& name) { return has_main(name); });
    prefer(is_named_main);
    if (candidates_.size() != 1) {
      plan_.refusal = fmt::format("cannot tell which file to start: {}; call it main",
                                  escape_line(join(candidates_, ", ")));
      return;
    }
    plan_.main_file = candidates_.front();
    if (plan_.language->conventions != Conventions::Java) return;
    plan_.main_class = outline_java(content_of(plan_.main_file)).main_class;
    if (plan_.main_class.empty()) plan_.main_class = fs::path(plan_.main_file).stem();
  }

 private:
  bool is_source(std::string_view name) const {
    const Language* language = language_of_file(languages_, name);
    return language == plan_.language || (language != nullptr && language->conventions == Conventions::Gcc &&
                                          plan_.language->conventions == Conventions::Gcc);
  }

  std::string_view content_of(const std::string& name) const {
    return find_named(plan_.files, name)->content.view();
  }

  bool has_main(const std::string& name) const { return has_entry_point(content_of(name), *plan_.language); }

  bool imports(const std::string& name, const std::string& other) const {
    return name != other && imported_.at(name).contains(fs::path(other).stem());
  }

  bool is_imported(const std::string& name) const {
    return std::ranges::any_of(plan_.sources, [&](const auto& other) { return imports(other, name); });
  }

  /// Whether a provided source calls the student's code, as opposed to being a library for it.
  bool is_driver(const std::string& name) const {
    const auto is_called = [&](const std::string& other) {
      return !provided_.contains(other) && imports(name, other);
    };
    return is_named_main(name) || std::any_of(plan_.sources.begin(), plan_.sources.end(), is_called) ||
           (has_main(name) && !is_imported(name));
  }

  /// Narrows the candidates, unless none would be left.
  void prefer(const std::function<bool(const std::string&)>& is_better) {
    if (candidates_.size() < 2) return;
    std::vector<std::string> better;
    std::copy_if(candidates_.begin(), candidates_.end(), std::back_inserter(better), is_better);
    if (!better.empty()) candidates_ = std::move(better);
  }

  BuildPlan& plan_;
  const std::vector<Language>& languages_;
  std::set<std::string>& provided_ = plan_.provided_names;
  std::map<std::string, std::set<std::string>> imported_;  ///< For each source, the stems that it imports.
  std::vector<std::string> candidates_;
};

}  // namespace

BuildPlan plan_sources(const Program& program, const BuildOptions& options,
                       const std::vector<Language>& languages) {
  BuildPlan plan{.is_submission = options.is_submission};
  if (!options.is_submission && plan_script(program, languages, plan)) return plan;
  choose_language(program, languages, options.languages ? "problem" : "course", plan);
  if (const auto missing = missing_files(program, options.required_files); !missing.empty())
    plan.refusal = missing;
  if (!plan.refusal.empty()) return plan;

  const Language& language = *plan.language;
  SourcePlanner planner(plan, languages);
  for (const auto& file : program.files) planner.add(file, false);
  for (const auto& [id, files] : options.provided) {
    if (!id.empty() && id != language.id) continue;
    for (const auto& file : files) planner.add(file, true);
  }
  if (language.conventions == Conventions::Gcc && plan.files.size() > 1) planner.drop_included_sources();
  if (!options.driver && has_text(join(language.compile, " ") + join(language.run, " "), "{main")) {
    planner.choose_main(program.entry);
  }
  if (options.is_submission) planner.add_extra_source();

  plan.flags = language.flags;
  plan.flags.insert(plan.flags.end(), options.extra_flags.begin(), options.extra_flags.end());
  plan.may_accelerate = language.conventions == Conventions::Gcc && options.extra_flags.empty();
  if (options.debuggable && language.conventions == Conventions::Gcc) {
    // Debian 12's valgrind cannot read all of the newer format.
    plan.flags.insert(plan.flags.end(), {"-O0", "-g1", "-gdwarf-4", "-U_FORTIFY_SOURCE"});
    plan.may_accelerate = false;
  }
  plan.driver = options.driver;
  if (plan.driver && plan.refusal.empty()) plan.driver->adapt(plan);
  return plan;
}

}  // namespace judge
