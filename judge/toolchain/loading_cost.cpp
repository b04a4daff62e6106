#include "toolchain/loading_cost.hpp"

#include "base/wire.hpp"
#include "model/fingerprint.hpp"
#include "toolchain/libraries.hpp"

namespace judge {

LoadingCost loading_cost(const BuildPlan& plan, const Installation& installation, Probes& probes,
                         Runner& runner) {
  const LibrarySupport* support = plan.language->support->libraries;
  if (support == nullptr || support->slow_imports == nullptr) return {};
  const std::string source = support->slow_imports(plan);
  if (source.empty()) return {};
  const std::string key =
      Fingerprint()(installation.digest, source, plan.libraries ? plan.libraries->digest : "").digest();
  const std::string measured = probes.answer(key, [&] {
    BuildPlan probe = plan_probe(*plan.language, source);
    probe.libraries = plan.libraries;
    const RunResult run = build_and_run_probe(probe, installation, runner);
    return WireWriter()(run.cpu, run.denied.process).bytes();
  });
  LoadingCost cost;
  if (!measured.empty()) WireReader{measured}(cost.cpu, cost.tries_process);
  return cost;
}

}  // namespace judge
