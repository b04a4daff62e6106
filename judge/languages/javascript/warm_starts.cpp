#include "toolchain/warm_starts.hpp"

#include "base/text.hpp"
#include "languages/javascript/assets.hpp"
#include "languages/javascript/parts.hpp"
#include "source/file_names.hpp"
#include "source/tokens.hpp"
#include "toolchain/build_support.hpp"

namespace judge::javascript {
namespace {

constexpr const char* host_file = "judge_host.cjs";

/// Whether a script might change what Node.js keeps between tests, or cannot be loaded twice.
bool may_leave_state(std::string_view text) {
  const Code code = read_code(text, javascript_language);
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code.is_any(at,
                    "import export prototype __proto__ getPrototypeOf setPrototypeOf defineProperty global "
                    "globalThis eval Function unref fetch openSync open promises")) {
      return true;
    }
    const auto has_other_member = [&](std::string_view object, std::string_view members) {
      return code.is(at, object) &&
             !(code.is(at + 1, ".") && code.is_any(at + 2, members) && !code.is(at + 3, "="));
    };
    if (has_other_member("process", "stdin stdout stderr argv exit") ||
        has_other_member("console", "log error")) {
      return true;
    }
    if (code.is_any(at, "Math Array Object String Number JSON Map Set") && code.is(at + 3, "=")) return true;
    if (!code.is(at, "require") || code.is(at + 2, "main")) continue;
    const std::string_view name =
        code[at + 2].text.substr(std::min<std::size_t>(1, code[at + 2].text.size()));
    const bool is_known = name.starts_with('.') ||
                          lists_word("fs readline node:fs node:readline", name.substr(0, name.size() - 1));
    if (!code.is(at + 1, "(") || !is_known) return true;
  }
  return false;
}

class NodeWarmStarts : public WarmStarts {
 public:
  using WarmStarts::WarmStarts;

 private:
  bool has_usual_commands() const override {
    const std::vector<std::string>& words = tools_.language.run;
    return words.front() == "{tool}" && words.back() == "{main}" && tools_.language.flags.empty();
  }

  void add_host(const BuildPlan& plan, Executable& executable, Runner&) override {
    const auto is_unfit = [](const SandboxFile& file) {
      return base_name(file.name) == "package.json" || file.name.ends_with(".mjs") ||
             (file.name.ends_with("js") && may_leave_state(file.content.view()));
    };
    if (plan.driver || std::ranges::any_of(executable.files->files, is_unfit)) return;
    set_host(executable, {{host_file, std::string(javascript_asset(host_file))}},
             {fmt::format("{}/{}", program_folder, host_file)});
  }

  BuildPlan counting_probe() const override {
    return plan_probe(tools_.language, R"(runs = typeof runs === "number" ? runs + 1 : 1;
      require("readline").createInterface({input: process.stdin}).on("line", (line) => console.log(`${runs} ${line}`));)");
  }
};

}  // namespace

const BuildSupport build_support{.is_script = true, .speed_ups = make_speed_ups<NodeWarmStarts>};

}  // namespace judge::javascript
