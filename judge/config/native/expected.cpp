#include <fmt/format.h>

#include "base/text.hpp"
#include "config/known_submissions.hpp"
#include "config/load.hpp"
#include "config/native/test_list.hpp"
#include "config/programs.hpp"

namespace judge {
namespace {

ExpectedResult read_expectation(const Yaml& value) {
  ExpectedResult expectation;
  if (value.is_map()) value.allow_keys({"verdict", "score"});
  const Yaml verdict = value.is_map() ? value.at("verdict") : value;
  expectation.verdict =
      parse_verdict(verdict.choice({"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "MISSING"}));
  if (value.is_map() && value.find("score")) {
    const double score = value.at("score").number(0, most_points);
    expectation.score = {score, score};
  }
  return expectation;
}

std::vector<std::string> file_names(const std::vector<fs::path>& paths) {
  std::vector<std::string> names;
  names.reserve(paths.size());
  for (const auto& path : paths) names.push_back(path.filename().string());
  return names;
}

std::vector<fs::path> files_for(const fs::path& student, const Problem& problem, const Course& course) {
  auto paths = visible_entries(student);
  std::erase_if(paths, [&](const fs::path& path) {
    return fs::is_directory(path)
               ? path.filename() != problem.id
               : path.stem() != problem.id || !is_code_file(course.languages, path.string());
  });
  return paths;
}

void require_among(const Yaml& name, const std::vector<std::string>& names, std::string_view kind) {
  if (contains(names, name.text())) return;
  name.fail(
      fmt::format("there is no {} {}; {}", kind, in_quotes(name.text()), suggestion(name.text(), names)));
}

}  // namespace

KnownSubmissions read_expected(const Problem& problem, const Course& course, const ReadSubmission& read) {
  const fs::path problems = problem.folder.parent_path();
  const fs::path folder = problems.parent_path() / "submissions";
  const Yaml root = Yaml::read_if_present(folder / "expected.yaml");
  root.check_schema();
  root.allow_keys({"schema", "submissions"});
  KnownSubmissions known;
  if (!root.find("submissions")) return known;
  auto folders = visible_entries(folder);
  std::erase_if(folders, [](const fs::path& path) { return !fs::is_directory(path); });
  const auto students = file_names(folders);
  const auto ids = file_names(list_problems(problems));
  for (const auto& [student, results] : root.at("submissions").entries()) {
    require_among(student, students, "folder of submissions");
    for (const auto& [id, value] : results.entries()) {
      require_among(id, ids, "problem");
      const ExpectedResult expectation = read_expectation(value);
      if (id.text() != problem.id) continue;
      const auto paths = files_for(folder / student.text(), problem, course);
      KnownSubmission& submission = known.submissions.emplace_back();
      submission.name = student.text();
      submission.path = paths.empty() ? folder / "expected.yaml" : paths.front();
      if (!paths.empty()) submission.program = read(paths);
      submission.expectations = {expectation};
    }
  }
  return known;
}

}  // namespace judge
