#include "base/text.hpp"
#include "kinds/call_drivers.hpp"
#include "languages/python/assets.hpp"
#include "languages/python/parts.hpp"

namespace judge::python {
namespace {

void add_calls(BuildPlan& plan, const std::vector<Call>&) {
  plan.need = &python_need;
  start_script_driver(plan, "judge_calls.py", python_asset("call/judge_calls.py"));
}

}  // namespace

const CallSupport call_support{.add_calls = add_calls};

}  // namespace judge::python
