#include "authoring/kit/check.hpp"

#include <fmt/format.h>

#include "authoring/kit/parts.hpp"
#include "base/error.hpp"
#include "config/load.hpp"
#include "grading/test_fingerprint.hpp"

namespace judge {
namespace {

/// A kit may list a program's files in another order.
std::string kit_identity(const Program& program) {
  return Fingerprint()(program.files, program.entry).digest();
}

std::string setting_fingerprint(const Problem& problem) {
  return Fingerprint(kit_identity)(test_fingerprint(problem, {}, kit_identity), problem.provided,
                                   problem.project)
      .digest();
}

/// A package shares its points among the tests that are present, so those are not compared.
std::string shipped_fingerprint(const Problem& problem, const TestData& data) {
  const TestCase& test = *data.test;
  return Fingerprint()(test.name, test.hidden, problem.package ? 0 : round_score(test.points * 1e6),
                       test_fingerprint(problem, data, kit_identity))
      .digest();
}

}  // namespace

void check_kit_judges_alike(ProblemPrograms& programs, const FileTree& kit, const std::string& course,
                            const std::vector<TestData>& shipped) {
  const Problem& problem = programs.problem();
  const auto fail = [&](const std::string& why) {
    throw JudgeError(
        fmt::format("no kit was written, since that of {} would not judge alike: {}", problem.id, why));
  };
  const TemporaryFolder scratch;
  write_tree(scratch.path() / problem.id, kit);
  write_file(scratch.path() / "course.yaml", course);
  Problem copy;
  try {
    copy = load_problem(scratch.path() / problem.id, load_course(scratch.path()));
  } catch (const InputError& error) {
    fail(error.what());
  }

  if (setting_fingerprint(copy) != setting_fingerprint(problem)) {
    fail("its limits, checker or provided files differ");
  }
  if (copy.tests.size() != shipped.size()) fail("it has other tests");
  for (std::size_t index = 0; index < shipped.size(); ++index) {
    if (shipped_fingerprint(copy, stored_data(copy.tests[index])) !=
        shipped_fingerprint(problem, shipped[index])) {
      fail(fmt::format("test {} would change", shipped[index].test->name));
    }
  }
  for (const Program* program : judging_programs(problem, shipped)) {
    programs.executable(programs.engine().first_job(), *program, "checker");
  }
}

}  // namespace judge
