#include "authoring/kit/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "authoring/kit/parts.hpp"
#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "config/load.hpp"

namespace judge {
namespace {

std::string digest_of_files(std::vector<SourceFile> files) {
  std::ranges::sort(files, {}, &SourceFile::name);
  return Program{.files = std::move(files)}.digest();
}

std::string digest_of_checking(OutputRules checking) {
  // With a checker or an interactor the comparison is unused, so a kit does not record it.
  if (checking.checker || checking.interactor) checking.comparison = {};
  return checking_digest(
      checking, [](const Program& program) { return digest_of_files(program.files) + program.entry; });
}

std::string digest_of_setting(const Problem& problem) {
  Hasher hasher;
  hasher.add(problem.limits.time.count()).add(problem.limits.memory).add(problem.limits.output);
  hasher.add(problem.input_file).add(problem.output_file).add(digest_of_checking(*problem.checking));
  for (const auto& [language, files] : problem.provided) hasher.add(language).add(digest_of_files(files));
  return hasher.digest();
}

/// Says how the kit's test would be judged differently from the original. Empty if it would not.
std::string difference_in_test(const Problem& problem, const TestData& original, const TestCase& copy) {
  const TestCase& test = *original.test;
  if (copy.name != test.name || copy.hidden != test.hidden) return "name";
  if (load_stored(copy.input) != original.input) return "input";
  if (copy.arguments != test.arguments || digest_of_files(copy.files) != digest_of_files(test.files)) {
    return "files";
  }
  if (digest_of_checking(*copy.checking) != digest_of_checking(*test.checking)) return "checker";
  if (!problem.package && std::abs(copy.points - test.points) > 1e-9) return "points";
  return (copy.answer ? load_stored(*copy.answer) : Blob()) == original.answer ? "" : "answer";
}

}  // namespace

void check_kit_judges_alike(ProblemTools& tools, const FileTree& kit, const std::string& course,
                            const std::vector<TestData>& shipped) {
  const Problem& problem = tools.problem();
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

  if (digest_of_setting(copy) != digest_of_setting(problem)) {
    fail("its limits, checker or provided files differ");
  }
  if (copy.tests.size() != shipped.size()) fail("it has other tests");
  for (std::size_t index = 0; index < shipped.size(); ++index) {
    const std::string part = difference_in_test(problem, shipped[index], copy.tests[index]);
    if (!part.empty()) fail(fmt::format("the {} of test {} would change", part, shipped[index].test->name));
  }
  for (const Program* program : judging_programs(problem, shipped)) {
    tools.executable(tools.engine().first_job(), *program, "checker");
  }
}

}  // namespace judge
