#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "model/fingerprint.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/toolchain.hpp"

namespace judge {

const std::vector<SandboxFile>& Toolchain::harness_files(Runner& runner, const Harness& harness) {
  BuildPlan plan = harness.plan;
  Fingerprint fingerprint;
  fingerprint("harness", judge_identity(), installation(*plan.language).digest, plan.flags, plan.sources,
              plan.last_arguments);
  for (const auto& file : plan.files) fingerprint(file.name, file.content);
  plan.key = fingerprint.digest();
  return harnesses_.get(plan.key, [&] {
    Build build = compile_or_reuse(runner, plan, false);
    if (!build.executable) {
      self_test(runner, *plan.language);
      throw JudgeError(fmt::format("{} ({})", harness.if_broken, build.failure.text));
    }
    std::vector<SandboxFile> files = build.executable->files->files;
    std::erase_if(files, [&](const auto& file) { return find_named(plan.files, file.name) != nullptr; });
    for (auto& file : files) {
      if (file.name == binary_name) file.name = harness_object;
    }
    return files;
  });
}

}  // namespace judge
