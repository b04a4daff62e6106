#include "base/text.hpp"
#include "kinds/call_drivers.hpp"
#include "languages/python/assets.hpp"
#include "languages/python/parts.hpp"

namespace judge::python {
namespace {

void add_calls(BuildPlan& plan, const std::vector<Call>& calls, const CallTargets& targets) {
  plan.need = &python_need;
  for (const char* name : {"judge_loading.py", "judge_values.py"}) {
    put_file(plan, name, std::string(python_asset(std::string("call/") + name)));
  }
  put_file(plan, "judge_stay.py", std::string(python_asset("judge_stay.py")));
  plan.loaded_ahead = {"judge_calls.py", "judge_loading.py", "judge_stay.py", "judge_values.py"};
  start_script_driver(plan, calls, targets, "judge_calls.py", python_asset("call/judge_calls.py"));
}

}  // namespace

const CallSupport call_support{.add_calls = add_calls};

}  // namespace judge::python
