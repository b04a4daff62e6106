#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <array>
#include <nlohmann/json.hpp>

#include "base/system.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/doctor_checks.hpp"

namespace judge {
namespace {

using LanguageState = LanguageCheck::State;

std::string_view language_state_name(LanguageState state) {
  constexpr std::array names{"ok", "missing", "broken", "untested"};
  return names.at(static_cast<std::size_t>(state));
}

/// A missing language is a fault only in a course that has chosen its languages.
int exit_code_of_checkup(const MachineReport& checkup) {
  if (!checkup.in_force) return exit_code::judge_error;
  const bool takes_all =
      std::ranges::all_of(checkup.languages, [](const auto& check) { return check.language->allowed; });
  const bool lacks_one = std::ranges::any_of(checkup.languages, [&](const auto& check) {
    return check.language->allowed &&
           (check.state == LanguageState::Broken || (check.state == LanguageState::Missing && !takes_all));
  });
  return lacks_one ? exit_code::failure : exit_code::success;
}

std::string checkup_json(const MachineReport& checkup) {
  using Json = nlohmann::ordered_json;
  Json json{{"schema", 1},
            {"version", judge_version()},
            {"isolation", checkup.in_force ? Json(isolation_name(*checkup.in_force)) : Json()},
            {"not_covered", checkup.in_force ? Json(isolation_gaps(*checkup.in_force)) : Json::array()},
            {"landlock_abi", landlock_version()},
            {"jobs", checkup.jobs},
            {"cache",
             {{"path", escape_controls(checkup.cache.string())}, {"writable", checkup.cache_is_writable}}}};
  for (const auto& check : checkup.isolations) {
    json["isolations"].push_back({{"name", isolation_name(check.isolation)},
                                  {"works", !check.fault},
                                  {"message", escape_controls(check.fault.value_or(""))},
                                  {"advice", check.remedy.advice},
                                  {"command", check.remedy.command}});
  }
  for (const auto& check : checkup.languages) {
    json["languages"].push_back({{"id", escape_controls(check.language->id)},
                                 {"name", escape_controls(check.language->name)},
                                 {"allowed", check.language->allowed},
                                 {"status", language_state_name(check.state)},
                                 {"tool", escape_controls(check.tool.string())},
                                 {"version", escape_controls(check.version)},
                                 {"message", escape_controls(check.fault)},
                                 {"command", escape_controls(check.command)}});
  }
  return json.dump() + "\n";
}

class CheckupText {
 public:
  explicit CheckupText(const MachineReport& checkup) : checkup_(checkup) {}

  std::string render() && {
    text_ = fmt::format("judge {}\n", judge_version());
    add_isolations();
    add_gaps();
    add_languages();
    add_machine();
    return std::move(text_);
  }

 private:
  static constexpr std::size_t name_width = 12;
  static constexpr std::size_t state_width = 10;

  void add_heading(std::string_view heading) { text_ += '\n' + style_.bold(heading) + '\n'; }

  void add_row(std::string_view name, const std::string& painted_state, std::string_view detail) {
    text_ += fmt::format("  {} {}{}\n", pad_right(escape_line(name), name_width - 1), painted_state, detail);
  }

  std::string painted(std::string_view state) const {
    const std::string padded = pad_right(state, state_width);
    if (state == "ok") return style_.green(padded);
    return state == "broken" ? style_.red(padded) : style_.yellow(padded);
  }

  void add_note(std::string_view note) { text_ += wrap(escape_controls(note), style_.width, "    "); }

  void add_command(std::string_view command) {
    if (!command.empty()) text_ += "      " + style_.bold(escape_line(command)) + '\n';
  }

  void add_isolations() {
    add_heading("Isolation");
    for (const auto& check : checkup_.isolations) {
      std::string detail = check.fault                            ? "does not work here"
                           : checkup_.in_force == check.isolation ? "in force"
                                                                  : "works";
      if (check.isolation == Isolation::Landlock && landlock_version() > 0) {
        detail += fmt::format(" (version {})", landlock_version());
      }
      add_row(isolation_name(check.isolation), painted(check.fault ? "missing" : "ok"), detail);
      if (!check.fault) continue;
      add_note(*check.fault);
      add_note(check.remedy.advice);
      add_command(check.remedy.command);
    }
    if (checkup_.in_force) return;
    text_ +=
        style_.red(wrap("No isolation is in force, so the judge will run nothing. For code that you trust, "
                        "use --isolation none.",
                        style_.width, "  "));
  }

  void add_gaps() {
    if (!checkup_.in_force) return;
    add_heading(fmt::format("Not covered by --isolation {}", isolation_name(*checkup_.in_force)));
    for (const auto& gap : isolation_gaps(*checkup_.in_force)) {
      text_ += wrap(gap, style_.width, "    ").replace(2, 1, "-");
    }
  }

  void add_languages() {
    add_heading("Languages");
    for (const auto& check : checkup_.languages) {
      std::string detail = escape_line(check.tool.empty() ? check.fault : check.version);
      if (!check.tool.empty()) {
        detail += (detail.empty() ? "" : "  ") + style_.dim(escape_line(check.tool.string()));
      }
      if (!check.language->allowed) detail += "  (not for submissions)";
      add_row(check.language->name, painted(language_state_name(check.state)), detail);
      if (check.state == LanguageState::Broken) add_note(check.fault);
      add_command(check.command);
    }
  }

  void add_machine() {
    add_heading("Machine");
    if (checkup_.jobs > 0) add_row("jobs", painted("ok"), fmt::format("{} at a time", checkup_.jobs));
    add_row("cache", painted(checkup_.cache_is_writable ? "ok" : "broken"),
            escape_line(checkup_.cache.string()));
    if (checkup_.cache_is_writable) return;
    add_note("It cannot be written, so nothing will be reused. Choose another folder:");
    add_command(R"(export JUDGE_CACHE_DIR="$HOME/.judge-cache")");
  }

  const MachineReport& checkup_;
  Style style_ = stdout_style();
  std::string text_;
};

}  // namespace

Action define_doctor(CLI::App& command) {
  const auto options = std::make_shared<CommonOptions>();
  add_common_options(command, *options, {"json"});
  return [options] {
    const Workspace workspace(*options);
    const MachineReport checkup = check_machine(workspace, parse_isolation(options->isolation));
    print(options->format == "json" ? checkup_json(checkup) : CheckupText(checkup).render(), options->format);
    return exit_code_of_checkup(checkup);
  };
}

}  // namespace judge
