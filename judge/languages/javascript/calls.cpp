#include "kinds/call_drivers.hpp"
#include "languages/javascript/assets.hpp"
#include "languages/javascript/parts.hpp"

namespace judge::javascript {
namespace {

void add_calls(BuildPlan& plan, const std::vector<Call>&) {
  static constexpr ToolNeed need{"Node.js 16.9", "process.exit(Object.hasOwn ? 0 : 1);\n"};
  plan.need = &need;
  start_script_driver(plan, "judge_calls.cjs", javascript_asset("call/judge_calls.cjs"));
}

}  // namespace

const CallSupport* calls() {
  static const CallSupport support{.add_calls = add_calls};
  return &support;
}

}  // namespace judge::javascript
