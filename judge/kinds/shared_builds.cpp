#include "kinds/driving.hpp"
#include "kinds/kinds.hpp"
#include "model/fingerprint.hpp"

namespace judge {

const SourceFile* test_file_of(const TestCase& test) {
  const Driver* driver = driver_of(test.step);
  return driver != nullptr ? driver->test_file() : nullptr;
}

void share_builds(Problem& problem) {
  for (const TestKind& kind : test_kinds()) {
    if (kind.finish != nullptr) kind.finish(problem);
  }
  std::map<std::string, std::shared_ptr<const Recipe>> shared;
  for (TestCase& test : problem.tests) {
    const bool is_secret =
        test.hidden && test.step.runs && (driver_of(test.step) != nullptr || !problem.staff_provided.empty());
    if (!test.step.build && !is_secret) continue;
    Recipe recipe = test.step.build ? *test.step.build : Recipe();
    recipe.is_secret = is_secret;
    if (is_secret) add_files(recipe.files, problem.staff_provided);
    auto& same = shared[Fingerprint()(recipe).digest()];
    if (!same) same = std::make_shared<Recipe>(std::move(recipe));
    test.step.build = same;
  }
}

}  // namespace judge
