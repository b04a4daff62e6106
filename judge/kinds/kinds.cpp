#include "kinds/kinds.hpp"

#include "base/text.hpp"

namespace judge {

const std::vector<TestKind>& test_kinds() {
  static const std::vector<TestKind> kinds{
      output_kind(),   standard_error_kind(), call_kind(),         unit_kind(),
      dialogue_kind(), exit_code_kind(),      output_files_kind(), memcheck_kind(),
      names_kind(),    manual_kind(),         command_kind(),      suite_kind(),
  };
  return kinds;
}

std::vector<const TestKind*> kinds_of(const Yaml& item) {
  const auto is_shared = [&](const std::string& key) {
    return std::ranges::any_of(test_kinds(), [&](const TestKind& kind) {
      return item.find(kind.keys.front()) && contains(kind.keys, key);
    });
  };
  const auto calls_for_it = [&](const std::string& key) { return item.find(key) && !is_shared(key); };
  std::vector<const TestKind*> kinds;
  for (const TestKind& kind : test_kinds()) {
    if (item.find(kind.keys.front()) || std::ranges::any_of(kind.keys, calls_for_it)) kinds.push_back(&kind);
  }
  return kinds;
}

Blob inline_data(const Yaml& value) {
  const std::string& text = value.text();
  return text.empty() || text.ends_with('\n') ? text : text + '\n';
}

std::string path_in_working_folder(const Yaml& value) {
  std::string path = fs::path(value.text()).lexically_normal();
  if (path.empty() || path == "." || leads_outside(path)) {
    value.fail(in_quotes(value.text()) +
               " is not inside the program's folder; write a path such as data/in.txt");
  }
  return path;
}

std::vector<std::string> comparison_names() {
  return {"exact", "lines", "tokens", "contains", "ends_with", "regex", "unordered_lines", "numbers"};
}

void inspect_sources(Step& step, std::shared_ptr<const Aspect> aspect) {
  if (step.runs) step = {.run = {.has_input = false}, .runs = false};
  step.expect.push_back({std::move(aspect), Blob()});
}

}  // namespace judge
