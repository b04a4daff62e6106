#include "authoring/kit/parts.hpp"
#include "config/programs.hpp"

namespace judge {
namespace {

/// Adds a test's input and the files that share its name: its answer, its settings and its extra files.
void add_package_test(FileTree& kit, const fs::path& package, const fs::path& input) {
  for (const char* extension : {".in", ".ans", ".yaml", ".files"}) {
    add_in_place(kit, package, fs::path(input).replace_extension(extension));
  }
  for (fs::path group = input.parent_path(); group != package && is_within(group, package);
       group = group.parent_path()) {
    for (const char* settings : {"testdata.yaml", "test_group.yaml"}) {
      add_in_place(kit, package, group / settings);
    }
  }
}

}  // namespace

void add_package(FileTree& kit, const Problem& problem, const std::vector<TestData>& tests) {
  for (const char* part : {"problem.yaml", "include"}) add_in_place(kit, problem.folder, part);
  for (const auto& path : visible_entries(problem.folder / "data/sample")) {
    // A sample of an interactive problem may consist of just a transcript.
    if (path.extension() == ".interaction") add_in_place(kit, problem.folder, path);
  }
  for (const Program* program : judging_programs(problem, tests)) {
    for (const auto& file : program->files) {
      if (is_within(file.origin, problem.folder)) add_in_place(kit, problem.folder, file.origin);
    }
  }
  for (const TestData& data : tests) {
    const auto* input = file_of(data.test->step.run.input);
    if (input != nullptr) add_package_test(kit, problem.folder, *input);
  }
}

}  // namespace judge
