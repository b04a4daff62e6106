#include "config/known_submissions.hpp"
#include "config/native/test_list.hpp"
#include "config/problem_folders.hpp"
#include "config/programs.hpp"
#include "source/notebook.hpp"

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

std::vector<fs::path> files_for(const fs::path& student, const Problem& problem, const Course& course) {
  auto paths = visible_entries(student);
  const auto is_usual = [&](const fs::path& path) {
    return std::ranges::any_of(problem.usual_files,
                               [&](auto& name) { return is_within(student / name, path); });
  };
  if (std::ranges::any_of(paths, is_usual)) return {student};
  std::erase_if(paths, [&](const fs::path& path) {
    return fs::is_directory(path)
               ? path.filename() != problem.id
               : path.stem() != problem.id ||
                     !(is_notebook(path.native()) || is_code_file(course.languages, path.string()));
  });
  return paths;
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
  std::vector<std::string> students;
  for (const auto& path : visible_entries(folder)) {
    if (fs::is_directory(path)) students.push_back(path.filename());
  }
  const auto ids = problem_ids_in(problems);
  for (const auto& [student, results] : root.at("submissions").entries()) {
    student.require_among(student.text(), students, "there is no folder of submissions");
    for (const auto& [id, value] : results.entries()) {
      id.require_among(id.text(), ids, "there is no problem");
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
