#include "authoring/verify/checks.hpp"

#include <fmt/format.h>

#include <array>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

/// Such as `1.a`, `1.out.txt`, `output1.txt` and `expected/1.txt`.
bool is_named_like_answer(const fs::path& name) {
  constexpr std::array endings{".a",  ".ans", ".answer", ".exp", ".expected",
                               ".ok", ".out", ".output", ".res", ".sol"};
  const std::string whole = to_lower(name.string());
  const fs::path lower = whole;
  if (contains(endings, lower.extension()) || contains(endings, lower.stem().extension())) return true;
  return (lower.extension() == ".txt" || !lower.has_extension()) &&
         std::ranges::any_of(std::array{"output", "answer", "expected"},
                             [&](const char* word) { return has_text(whole, word); });
}

/// The data that a problem reads. What was loaded at once has lost its path, and is known by its content.
class UsedData {
 public:
  explicit UsedData(const Problem& problem) {
    for (const auto& [language, files] : problem.provided) add(files);
    for (const auto& test : problem.tests) {
      add(test.step.run.input);
      add(test.step.run.files);
      for (const auto& expectation : test.step.expect) {
        if (expectation.answer) add(*expectation.answer);
      }
    }
  }

  bool has(const fs::path& file) const {
    return paths_.contains(file) || digests_.contains(load_file(file).digest());
  }

 private:
  void add(const std::vector<SourceFile>& files) {
    for (const auto& file : files) paths_.insert(tidy_path(file.origin));
  }

  void add(const StoredData& data) {
    if (const fs::path* file = file_of(data)) {
      paths_.insert(tidy_path(*file));
    } else {
      digests_.insert(std::get<Blob>(data).digest());
    }
  }

  std::set<fs::path> paths_;
  std::set<std::string> digests_;
};

std::vector<std::string> unused_answers(const Problem& problem, const Course& course) {
  const UsedData used(problem);
  std::vector<std::string> names;
  for (const auto& entry :
       fs::recursive_directory_iterator(problem.folder, fs::directory_options::skip_permission_denied)) {
    const std::string name = entry.path().lexically_relative(problem.folder).string();
    const bool is_other = has_text("/" + name, "/.") || is_code_file(course.languages, name);
    if (is_other || !is_named_like_answer(name) || !entry.is_regular_file() || used.has(entry.path())) {
      continue;
    }
    // A compiler leaves a.out behind.
    if (!load_file(entry.path()).view().starts_with("\177ELF")) names.push_back(escape_line(name));
  }
  std::ranges::sort(names);
  return names;
}

std::vector<std::string> wide_tolerances(const Problem& problem) {
  std::vector<std::string> lines;
  std::set<double> named;
  for (const auto& test : problem.tests) {
    const auto& rules = *test.step.rules;
    if (rules.checker || rules.interactor) continue;
    for (const auto& tolerance : {rules.comparison.absolute_tolerance, rules.comparison.relative_tolerance}) {
      if (tolerance < 1.0 || !named.insert(*tolerance).second) continue;
      lines.push_back(fmt::format("{} has a tolerance of {}", test.name, *tolerance));
    }
  }
  return lines;
}

}  // namespace

void warn_of_likely_mistakes(const Problem& problem, const Course& course, std::vector<Check>& checks) {
  const auto question = [&](const char* name, const char* message, std::vector<std::string> details) {
    if (!details.empty()) checks.push_back({name, CheckStatus::Warning, message, std::move(details)});
  };
  // A package's loader has already named its stray answers.
  if (!problem.package) {
    question("answer files", "these look like answers, but no test uses them",
             unused_answers(problem, course));
  }
  question("tolerance", "1 or more accepts numbers that are far off; is a minus missing, as in 1e-6?",
           wide_tolerances(problem));
}

}  // namespace judge
