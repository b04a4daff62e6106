#include "toolchain/python_start.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "toolchain/assets.hpp"

namespace judge {
namespace {

constexpr std::string_view hook_folder = ".judge-start";

/// Hands over to the `sitecustomize` that Python would have loaded, if there is one.
constexpr std::string_view plain_ending = R"(import site
del sys.modules["sitecustomize"]
site.execsitecustomize()
if "sitecustomize" not in sys.modules:
    raise ImportError(name="sitecustomize")
)";

SandboxFile hook_file(std::string_view ending) {
  return {fmt::format("{}/sitecustomize.py", hook_folder),
          fmt::format("{}{}", toolchain_asset("start_hook.py"), ending)};
}

}  // namespace

bool add_start_hook(std::vector<std::string>& environment, std::vector<SandboxFile>& files) {
  constexpr std::string_view name = "PYTHONPATH=";
  const auto variable =
      std::ranges::find_if(environment, [&](const std::string& one) { return one.starts_with(name); });
  if (variable == environment.end()) return false;
  variable->insert(name.size(), fmt::format("{}/{}:", program_folder, hook_folder));
  std::erase_if(files, [](const SandboxFile& file) { return paths_clash(file.name, hook_folder); });
  files.push_back(hook_file(plain_ending));
  return true;
}

std::shared_ptr<const WarmStart> warm_start_of(const BuildPlan& plan, std::vector<std::string> command) {
  ProgramFiles program{.files = {hook_file(toolchain_asset("forking_hook.py"))}};
  for (const auto& file : plan.files) {
    if (plan.loaded_ahead.contains(file.name)) program.files.push_back(file);
  }
  Hasher hasher;
  for (const auto& file : program.files) hasher.add(file.name).add(file.content.digest());
  program.key = hasher.digest();
  return std::make_shared<WarmStart>(WarmStart{std::move(command), std::move(program)});
}

}  // namespace judge
