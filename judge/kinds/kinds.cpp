#include "kinds/kinds.hpp"

namespace judge {

const std::vector<TestKind>& test_kinds() {
  static const std::vector<TestKind> kinds{
      output_kind(),
      call_kind(),
      unit_kind(),
      manual_kind(),
  };
  return kinds;
}

Blob inline_data(const Yaml& value) {
  const std::string& text = value.text();
  return text.empty() || text.ends_with('\n') ? text : text + '\n';
}

void inspect_sources(Step& step, std::shared_ptr<const Aspect> aspect) {
  if (step.runs) step = {.run = {.has_input = false}, .runs = false};
  step.expect.push_back({std::move(aspect), Blob()});
}

Expectation ordinary_expectation(const OutputRules& rules, std::optional<StoredData> answer) {
  return {rules.interactor ? interactor_aspect() : output_aspect(), std::move(answer)};
}

}  // namespace judge
