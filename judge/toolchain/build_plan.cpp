#include "toolchain/build_plan.hpp"

#include <fmt/format.h>

#include <climits>
#include <deque>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "source/file_names.hpp"
#include "toolchain/build_support.hpp"
#include "toolchain/project_layouts.hpp"
#include "toolchain/project_plan.hpp"
#include "toolchain/wording.hpp"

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

/// Headers alone are in the language of the provided code that includes them.
const Language* language_of_headers(const Program& program, const BuildOptions& options,
                                    const std::vector<Language>& languages) {
  const auto is_code = [&](const SourceFile& file) { return is_code_file(languages, file.name); };
  const Language* found = nullptr;
  if (std::ranges::none_of(program.files, is_code)) return found;
  for (const auto& language : languages) {
    if (!language.allowed ||
        !contains(language.headers, to_lower(fs::path(program.files.front().name).extension().string()))) {
      continue;
    }
    if (options.driver && options.driver->test_file() == nullptr && builds_of(language).links_objects) {
      found = &language;
    }
    const auto is_source = [&](const SourceFile& file) {
      return language_of_file(languages, file.name) == &language;
    };
    if (std::ranges::any_of(provided_in(options.provided, language), is_source)) found = &language;
  }
  return found;
}

void choose_language(const Program& program, const BuildOptions& options,
                     const std::vector<Language>& languages, BuildPlan& plan) {
  std::set<const Language*> found;
  const Language* of_entry = language_of_file(languages, program.entry);
  for (const auto& file : program.files) {
    const Language* language = language_of_file(languages, file.name);
    if (language != nullptr && (of_entry == nullptr || can_mix(language, of_entry))) found.insert(language);
  }
  if (found.empty()) found.insert(language_of_headers(program, options, languages));
  if (found.contains(nullptr)) {
    plan.refusal = {cause::unknown_language, {{"extensions", allowed_extensions(languages)}}};
    return;
  }
  plan.language = *found.rbegin();
  // The later language compiles both, as g++ compiles C beside C++.
  const auto links = [](const Language* language) { return builds_of(*language).links_objects; };
  if (found.size() > 1 && !std::ranges::all_of(found, links)) {
    plan.refusal = {cause::two_languages, {{"one", (*found.begin())->name}, {"other", plan.language->name}}};
  } else if (plan.is_submission && !plan.language->allowed) {
    plan.refusal = {cause::refused_language,
                    {{"owner", options.languages ? "problem" : "course"},
                     {"language", plan.language->name},
                     {"extensions", allowed_extensions(languages)}}};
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

/// Says which of the required files a hand-in lacks. Each may lie in any folder of it.
Message missing_files(const Program& program, std::vector<std::string> required) {
  auto names = list_of(program.files, &SourceFile::name);
  for (const auto& file : program.other_files) names.push_back(file.name);
  std::erase_if(required, [&](const std::string& wanted) {
    return std::ranges::any_of(names, [&](const auto& name) { return ("/" + name).ends_with("/" + wanted); });
  });
  if (required.empty()) return {};
  return {cause::missing_required_file,
          {{"required", escape_line(join(required, " and "))},
           {"files", escape_line(shorten(join(names, ", "), 200))}}};
}

/// The folder of the student's code that corresponds to the top of the provided files.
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

std::string corrected_text(const Member& member) {
  std::string text(member.source->text.view());
  auto corrections = member.corrections;
  std::ranges::sort(corrections, std::greater(), [](const auto& one) { return one.first->offset; });
  for (const auto& [reference, name] : corrections) {
    text.replace(reference->offset, reference->name.size(), name);
  }
  return text;
}

class SourcePlanner {
 public:
  SourcePlanner(BuildPlan& plan, const Project& project) : plan_(plan), project_(project) {}

  /// The problem's driver, or else the file that was chosen, or else the likeliest.
  void choose_start(std::string_view entry) {
    start_ = project_.driver(*plan_.language);
    if (start_) return;
    Shortlist list;
    for (std::size_t i = 0; i < project_.members().size(); ++i) {
      if (is_source(i)) list.left.push_back(i);
    }
    list.prefer([&](auto i) { return !project_.members()[i].is_provided(); });
    list.prefer([&](auto i) { return project_.source(i).name == entry; });
    list.prefer([&](auto i) { return project_.source(i).can_start; });
    project_.prefer_programs(list);
    project_.prefer_likely_start(list);
    if (list.left.empty()) return;
    start_ = list.left.front();
    if (list.left.size() > 1 && (names_its_start() || project_.source(*start_).has_entry)) {
      plan_.refusal = project_.why_undecided(list.left);
    }
  }

  void add_code() {
    const auto& members = project_.members();
    Indices roots;
    if (start_) roots.push_back(*start_);
    for (std::size_t i = 0; i < members.size(); ++i) {
      if (start_ && is_source(i) && !has_second_main(i)) roots.push_back(i);
    }
    const Indices needed = start_ ? project_.program_from(roots) : Indices();
    for (std::size_t i = 0; i < members.size(); ++i) {
      const Source& source = project_.source(i);
      const bool is_module = source.language != nullptr && starts_from_one_file(*source.language);
      if ((members[i].is_replaced && !is_module) || (has_second_main(i) && !contains(needed, i))) continue;
      SandboxFile file{source.name, source.text};
      if (!members[i].corrections.empty()) file.content = corrected_text(members[i]);
      if (has_second_main(i)) file.content = with_main_renamed(file.content.view(), source.support(), i);
      if (is_source(i)) file.name = compiled_name(file, *plan_.language, plan_.files.size() + 1);
      if (file.name != source.name) plan_.original_names[file.name] = source.name;
      if (i == start_) plan_.main_file = file.name;
      add(file, members[i].is_provided());
      if (is_source(i) && !is_included(i) && !contains(plan_.sources, file.name)) {
        plan_.sources.push_back(file.name);
      }
    }
  }

  void add(const SandboxFile& file, bool is_provided) {
    const auto replaced =
        std::erase_if(plan_.files, [&](auto& other) { return paths_clash(other.name, file.name); });
    if (replaced > 0 && !is_provided) {
      plan_.refusal = {cause::clashing_files, {{"file", escape_line(file.name)}}};
    }
    if (is_provided) plan_.provided_names.insert(file.name);
    for (auto folder = folder_part(file.name); !folder.empty(); folder = folder_above(folder)) {
      plan_.folders.emplace(folder.substr(0, folder.size() - 1));
    }
    plan_.files.push_back(file);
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

 private:
  bool names_its_start() const {
    return has_text(join(plan_.language->compile, " ") + join(plan_.language->run, " "), "{main");
  }

  bool is_source(std::size_t i) const {
    return can_mix(project_.source(i).language, plan_.language) && !project_.members()[i].is_replaced;
  }

  /// A source that another file includes must not be compiled a second time on its own.
  bool is_included(std::size_t i) const {
    return builds_of(*plan_.language).links_objects &&
           std::ranges::any_of(project_.members(),
                               [&](auto& one) { return !one.is_replaced && contains(one.uses, i); });
  }

  /// Whether a student's `main` would clash with the one that starts the program.
  bool has_second_main(std::size_t i) const {
    return start_ && i != start_ && project_.source(*start_).symbols.has_main && is_source(i) &&
           project_.source(i).symbols.has_main && !project_.members()[i].is_provided();
  }

  BuildPlan& plan_;
  const Project& project_;
  std::optional<std::size_t> start_;
};

void plan_files(const Program& program, const BuildOptions& options, const std::vector<Language>& languages,
                BuildPlan& plan) {
  const std::vector<SourceFile> provided = provided_in(options.provided, *plan.language);
  const std::string_view base =
      provided.empty() && !options.driver ? "" : base_folder(program, provided, languages);
  std::deque<Source> sources;
  std::vector<Member> members;
  std::vector<std::pair<SandboxFile, bool>> data;
  const auto sort_in = [&](const SourceFile& file, Member::Scope scope) {
    if (is_code_file(languages, file.name)) {
      members.push_back(member_of(sources.emplace_back(study_source(file, languages)), scope));
    } else {
      data.push_back({{file.name, file.content}, scope == Member::Scope::Provided});
    }
  };
  for (const auto& file : program.files) {
    sort_in({file.name.substr(base.size()), file.content}, Member::Scope::Own);
  }
  for (const auto& file : provided) sort_in(file, Member::Scope::Provided);

  const Project project(std::move(members));
  SourcePlanner planner(plan, project);
  const std::string& first = program.entry.empty() ? program.files.front().name : program.entry;
  if (!options.driver) {
    planner.choose_start(program.entry.substr(std::min(base.size(), program.entry.size())));
  }
  planner.add_code();
  for (const auto& [file, is_provided] : data) {
    planner.add(file, is_provided);
    if (is_provided) plan.data_files.push_back(file);
  }
  add_other_files(plan, program, base, first, languages);
  if (!plan.main_file.empty()) {
    const auto start = std::ranges::find(sources, plan.main_file, &Source::name);
    builds_of(*plan.language).follow_layout(plan, start != sources.end() ? &*start : nullptr);
  }
  if (options.is_submission) planner.add_extra_source();
}

void refuse_long_names(BuildPlan& plan) {
  const auto is_too_long = std::not_fn(fits_file_system);
  std::erase_if(plan.own_data, is_too_long);
  std::size_t length = join(plan.sources, " ").size();
  for (const auto& folder : plan.folders) length += 3 * folder.size() + 100;
  if (const auto file = std::ranges::find_if(plan.files, is_too_long); file != plan.files.end()) {
    plan.refusal = {cause::long_name, {{"file", escape_line(shorten(file->name, 60))}}};
  } else if (length > 96 * KiB) {
    plan.refusal = cause::long_paths;
  }
}

}  // namespace

bool fits_file_system(const SandboxFile& file) {
  return file.name.size() <= PATH_MAX / 2 &&
         std::ranges::all_of(split(file.name, '/'), [](auto part) { return part.size() <= NAME_MAX; });
}

void put_file(BuildPlan& plan, const std::string& name, Blob content) {
  std::erase_if(plan.files, [&](const SandboxFile& file) { return file.name == name; });
  plan.files.push_back({name, std::move(content)});
}

void put_source(BuildPlan& plan, const std::string& name, Blob content) {
  put_file(plan, name, std::move(content));
  if (!contains(plan.sources, name)) plan.sources.push_back(name);
}

BuildPlan plan_sources(const Program& program, const BuildOptions& options,
                       const std::vector<Language>& languages) {
  BuildPlan plan{.is_submission = options.is_submission};
  if (!options.driver) plan.project = options.project;
  if (!options.is_submission && !plan.project && plan_script(program, languages, plan)) return plan;
  choose_language(plan.project ? leading_source(program, options, languages) : program, options, languages,
                  plan);
  if (const auto missing = missing_files(program, options.required_files)) plan.refusal = missing;
  if (plan.refusal) return plan;

  const Language& language = *plan.language;
  if (!plan.project) plan.flags = language.flags;
  plan.flags.insert(plan.flags.end(), options.extra_flags.begin(), options.extra_flags.end());
  if (plan.project) {
    plan_project(program, options, languages, plan);
  } else {
    plan_files(program, options, languages, plan);
    plan.may_accelerate = builds_of(language).links_objects && options.extra_flags.empty();
  }
  if (options.debuggable) builds_of(language).adapt(plan, BuildPurpose::Debugging);
  plan.driver = options.driver;
  if (plan.driver && !plan.refusal) plan.driver->adapt(plan);
  refuse_long_names(plan);
  return plan;
}

}  // namespace judge
