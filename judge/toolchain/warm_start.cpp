#include "toolchain/warm_start.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "toolchain/assets.hpp"

namespace judge {

std::shared_ptr<const WarmStart> warm_start_of(const BuildPlan& plan, const Executable& executable) {
  const std::string variable = "PYTHONPATH=" + std::string(program_folder);
  const auto found = std::ranges::find_if(executable.environment,
                                          [&](const std::string& one) { return one.starts_with(variable); });
  if (plan.language->family != Family::Python || found == executable.environment.end()) return nullptr;
  const fs::path first_folder = "." + found->substr(variable.size(), found->find(':') - variable.size());

  ProgramFiles program{.files = {{(first_folder / "sitecustomize.py").lexically_normal(),
                                  std::string(toolchain_asset("forking_hook.py"))}}};
  for (const auto& file : plan.files) {
    if (plan.loaded_ahead.contains(file.name)) program.files.push_back(file);
  }
  Hasher hasher;
  for (const auto& file : program.files) hasher.add(file.name).add(file.content.digest());
  program.key = hasher.digest();
  return std::make_shared<WarmStart>(WarmStart{executable.command, std::move(program)});
}

}  // namespace judge
