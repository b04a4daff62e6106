#include "authoring/test_files.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "report/json/bytes.hpp"

namespace judge {

std::vector<WrittenTest> write_test_files(Engine& engine, const Problem& problem, const fs::path& folder,
                                          const OnProgress& on_progress) {
  ProblemPrograms programs(engine, problem);
  std::vector<WrittenTest> written;
  for (const auto& data : prepare_tests(programs, on_progress)) {
    const std::string stem = folder / data.test->name;
    if (!is_within(fs::absolute(stem).lexically_normal(), fs::absolute(folder).lexically_normal())) {
      throw InputError(fmt::format("the test name '{}' leads out of {}", data.test->name, folder.string()));
    }
    write_file(stem + ".in", data.input.view());
    write_file(stem + ".ans", data.answer().view());
    written.push_back({&problem, data.test, stem});
  }
  return written;
}

std::string written_tests_json(const std::vector<WrittenTest>& written) {
  auto tests = Json::array();
  for (const auto& [problem, test, stem] : written) {
    tests.push_back({{"problem", problem->id},
                     {"name", test->name},
                     {"hidden", test->hidden},
                     {"input", stem + ".in"},
                     {"answer", stem + ".ans"}});
  }
  return json_document({{"schema", 1}, {"tests", tests}});
}

}  // namespace judge
