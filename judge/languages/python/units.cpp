#include "base/text.hpp"
#include "kinds/frameworks.hpp"
#include "languages/python/assets.hpp"
#include "languages/python/parts.hpp"
#include "languages/python/unit_parts.hpp"

namespace judge::python {
namespace {

constexpr const char* conftest_sign = "judge-has-conftest";

void add_harness(BuildPlan& plan, const Framework& framework, const SourceFile& /*tests*/) {
  plan.need = &python_need;
  plan.main_file = "judge_harness.py";
  // Python and pytest would load these files unasked, ahead of the tests.
  const auto loads_itself = [&](const std::string& name) {
    return !plan.provided_names.contains(name) &&
           (has_text(name, "sitecustomize") || has_text(name, "usercustomize") ||
            fs::path(name).filename() == "conftest.py" || name == "__init__.py");
  };
  std::erase_if(plan.sources, loads_itself);
  std::erase_if(plan.files, [&](const SandboxFile& file) { return loads_itself(file.name); });
  // No file of the course's is among these, so that one interpreter serves all tests, hidden or not.
  plan.loaded_ahead = {plan.main_file, "judge_unit.py", conftest_sign};
  const std::string utilities = "gradescope_utils/autograder_utils/";
  for (const auto& package : {std::string("gradescope_utils/"), utilities}) {
    put_file(plan, package + "__init__.py", "");
  }
  put_file(plan, utilities + "decorators.py", std::string(python_asset("unit/gradescope_decorators.py")));
  put_file(plan, utilities + "files.py", std::string(python_asset("unit/gradescope_files.py")));
  // Tests expect to find the code in the working folder, as when they are run by hand.
  plan.data_files = plan.files;
  // The data beside the work comes before its namesake at the top of the hand-in.
  std::erase_if(plan.data_files, [&](const SandboxFile& file) {
    const SandboxFile* own = find_named(plan.own_data, file.name);
    return own != nullptr && own->content != file.content && !plan.provided_names.contains(file.name) &&
           !contains(plan.sources, file.name);
  });
  if (find_named(plan.files, "conftest.py") != nullptr) put_file(plan, conftest_sign, "");
  put_file(plan, "judge_unit.py", std::string(python_asset("unit/judge_unit.py")));
  put_file(plan, plan.main_file, std::string(framework.harness));
}

}  // namespace

const UnitSupport unit_support{
    .frameworks =
        {
            {.id = "pytest",
             .name = "pytest",
             .package = "python3-pytest",
             .family = "python",
             .harness = python_asset("unit/judge_pytest.py"),
             .start_time = 1500ms,
             .probe = "import sys\nsys.path.append('/usr/lib/python3/dist-packages')\nimport pytest\n",
             .fixtures = "conftest.py"},
            {.id = "python-doctest",
             .name = "Python's doctest",
             .package = "python3",
             .family = "python",
             .harness = python_asset("unit/judge_doctest.py"),
             .start_time = 500ms,
             .probe = "import doctest\n",
             .extract = docstring_examples},
        },
    .adapt = add_harness,
    .parts = test_parts};

}  // namespace judge::python
