#include "config/kattis/package.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/kattis/settings.hpp"
#include "config/native/problem.hpp"
#include "config/native/test_list.hpp"
#include "config/programs.hpp"

namespace judge {
namespace {

/// Walks the folders below `data/`, making the tests and the shape of the score tree.
class DataReader {
 public:
  DataReader(const PackageRules& rules, Problem& problem)
      : rules_(rules),
        problem_(problem),
        data_(problem.folder / "data"),
        top_(TestSettings().in_folder(data_, problem)) {}

  void read_tests(const Course& course) {
    settings_.push_back(top_);
    read_folder("sample", top_, 0);
    const std::size_t sample_count = problem_.tests.size();
    read_folder("secret", top_, 0);
    if (problem_.tests.size() == sample_count && !problem_.kit) {
      const std::string complaint = display_path(data_ / "secret") + " holds no test";
      if (sample_count == 0) throw InputError(complaint + "; a test is a pair NAME.in and NAME.ans");
      problem_.warnings.push_back(complaint + ", so only the samples are judged");
    }
    apply_package_scoring(rules_, settings_, course, problem_);
    problem_.default_step = top_.in_folder(data_ / "secret", problem_).model_test(rules_, false).step;
    problem_.default_step.run.arguments.clear();
  }

  void read_validator_tests(const std::string& name) {
    needs_answers_ = !name.starts_with("invalid_input");
    read_folder(name, top_, 0);
  }

 private:
  ScoreTree& tree() { return problem_.score_tree; }

  /// A folder without settings is no group, unless the package uses legacy scoring.
  bool is_group(const std::string& name, const TestSettings& settings) const {
    if (!has_text(name, "/")) return true;
    if (!rules_.scoring) return has_custom_grader(settings);
    return rules_.is_legacy || has_legacy_scoring(settings) ||
           (settings.has_own_file() && name.starts_with("secret"));
  }

  void read_folder(const std::string& name, const TestSettings& outer, int parent) {
    constexpr long deepest_group = 16;
    const fs::path folder = data_ / name;
    if (std::count(name.begin(), name.end(), '/') > deepest_group) {
      throw InputError(display_path(folder) + " is nested too deeply; is a link circular?");
    }
    const TestSettings settings = outer.in_folder(folder, problem_);
    if (!is_group(name, settings)) return read_entries(name, settings, parent);
    const std::size_t earlier_tests = problem_.tests.size();
    tree().push_back({.name = escape_line(name), .parent = parent});
    settings_.push_back(settings);
    read_entries(name, settings, static_cast<int>(tree().size()) - 1);
    if (problem_.tests.size() > earlier_tests) return;
    tree().pop_back();
    settings_.pop_back();
  }

  void read_entries(const std::string& name, const TestSettings& settings, int node) {
    const TestCase model = settings.model_test(rules_, name.starts_with("sample"));
    for (const auto& path : by_base_name(visible_entries(data_ / name))) {
      if (fs::is_directory(path)) {
        if (path.extension() != ".files") read_folder(name + "/" + path.filename().string(), settings, node);
      } else if (path.extension() == ".in") {
        add_test(path, settings, model, node);
      } else if (path.extension() == ".ans" && !fs::exists(fs::path(path).replace_extension(".in"))) {
        problem_.warnings.push_back(display_path(path) + " has no .in file beside it, so it is no test");
      }
    }
  }

  static std::vector<fs::path> by_base_name(std::vector<fs::path> paths) {
    std::ranges::stable_sort(paths, {}, [](const fs::path& path) {
      const std::string_view text = path.native();
      return text.substr(0, text.size() - (text.ends_with(".in") ? 3 : 0));
    });
    return paths;
  }

  void add_test(const fs::path& input, const TestSettings& settings, const TestCase& model, int group) {
    if (problem_.tests.size() == most_tests) {
      throw InputError(
          fmt::format("{}: a problem may have at most {} tests", display_path(data_), most_tests));
    }
    const auto beside = [&](const char* extension) { return fs::path(input).replace_extension(extension); };
    const TestSettings own = settings.with_file(beside(".yaml"), problem_);
    TestCase test = own.has_own_file() ? own.model_test(rules_, model.sample) : model;
    test.name = escape_line(beside("").lexically_relative(data_).string());
    test.group = group;
    auto& answer = test.step.expect.front().answer;
    test.step.run.input = ExactFile{checked_test_file(input)};
    if (fs::exists(beside(".ans"))) {
      answer = ExactFile{checked_test_file(beside(".ans"))};
    } else if (needs_answers_ && !rules_.interactive) {
      throw InputError(
          fmt::format("{} has no answer; add {}", display_path(input), beside(".ans").filename().string()));
    } else {
      answer = Blob();
    }
    if (fs::is_directory(beside(".files"))) test.step.run.files = read_files({beside(".files")});
    problem_.tests.push_back(std::move(test));
  }

  const PackageRules& rules_;
  Problem& problem_;
  fs::path data_;
  TestSettings top_;
  std::vector<TestSettings> settings_;  ///< For each node of the tree.
  bool needs_answers_ = true;
};

void fill_constants(std::vector<SourceFile>& files, const Package& package) {
  for (auto& file : files) {
    if (!package.constants.empty() && has_text(file.content.view(), "{{")) {
      file.content = with_constants(file.content.str(), package);
    }
  }
}

/// `include/default` serves the languages that have no folder of their own.
void read_included_files(const Course& course, Problem& problem) {
  const auto ids = language_ids(course);
  for (const auto& folder : visible_entries(problem.folder / "include")) {
    const std::string id = language_of_code(folder.filename().string());
    if (id != "default" && !contains(ids, id)) {
      problem.package->notes.push_back(display_path(folder) +
                                       " is not used: the course has no such language");
      continue;
    }
    auto files = read_files({folder});
    fill_constants(files, *problem.package);
    if (id != "default") {
      problem.provided[id] = std::move(files);
      continue;
    }
    for (const auto& language : ids) problem.provided.try_emplace(language, files);
  }
}

/// An accepted submission, in the language that comes first in the table.
std::shared_ptr<const Program> choose_reference(const Course& course, const Problem& problem) {
  std::optional<Program> best;
  const Language* best_language = nullptr;
  for (const auto& path : visible_entries(problem.folder / "submissions/accepted")) {
    Program program = read_package_program(path, problem, course);
    if (!why_not_runnable(program, course).empty()) continue;
    for (const auto& file : program.files) {
      const Language* language = language_of_file(course.languages, file.name);
      if (language == nullptr || (best && language >= best_language)) continue;
      best = program;
      best_language = language;
    }
  }
  return best ? std::make_shared<const Program>(std::move(*best)) : nullptr;
}

}  // namespace

void read_package(const Yaml& root, const Course& course, Problem& problem) {
  problem.package.emplace();
  problem.trusts_stored_tests = true;
  const PackageRules rules = read_package_rules(root, course, problem);
  DataReader(rules, problem).read_tests(course);
  read_included_files(course, problem);
  problem.reference = choose_reference(course, problem);
  if (const fs::path folder = problem.folder / "static_validator"; fs::exists(folder)) {
    problem.warnings.push_back(display_path(folder) + " is not supported, and is not run");
  }
  auto& warnings = problem.warnings;
  std::ranges::sort(warnings);
  warnings.erase(std::unique(warnings.begin(), warnings.end()), warnings.end());
}

std::vector<TestCase> read_validator_tests(const Problem& problem, const Course& course,
                                           const std::string& folder) {
  if (!fs::is_directory(problem.folder / "data" / folder)) return {};
  Problem scratch;
  scratch.folder = problem.folder;
  scratch.package.emplace();
  const PackageRules rules =
      read_package_rules(Yaml::read_if_present(problem.folder / "problem.yaml"), course, scratch);
  DataReader(rules, scratch).read_validator_tests(folder);
  return std::move(scratch.tests);
}

Program read_package_program(const fs::path& path, const Problem& problem, const Course& course) {
  Program program = *read_program({path}, path.lexically_relative(problem.folder).string(), course.languages);
  if (problem.package) fill_constants(program.files, *problem.package);
  return program;
}

std::string why_not_runnable(const Program& program, const Course& course) {
  for (const auto& file : program.files) {
    if (language_of_file(course.languages, file.name) == nullptr) continue;
    const std::string_view first_line = first_line_of(file.content.view());
    for (const LanguageSupport* support : language_supports()) {
      const auto [code, interpreter, version] = support->kattis;
      if (first_line.starts_with("#!") && !interpreter.empty() && has_text(first_line, interpreter)) {
        return fmt::format("{} is not supported", version);
      }
    }
    return "";
  }
  const std::string extension =
      program.files.empty() ? "" : fs::path(program.files.front().name).extension().string();
  return extension.empty() ? "it holds no source file"
                           : fmt::format("the course has no language for {} files", extension);
}

std::string language_of_code(const std::string& code) {
  for (const LanguageSupport* support : language_supports()) {
    if (!code.empty() && support->kattis.code == code) return std::string(support->family);
  }
  return code;
}

std::string with_constants(std::string text, const Package& package) {
  for (const auto& [name, value] : package.constants) text = replace_all(text, name, value);
  return text;
}

}  // namespace judge
