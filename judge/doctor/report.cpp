#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/system.hpp"
#include "base/unicode.hpp"
#include "doctor/doctor.hpp"
#include "report/json/bytes.hpp"

namespace judge {
namespace {

using LanguageState = LanguageCheck::State;

std::string_view language_state_name(LanguageState state) {
  constexpr std::array names{"ok", "missing", "broken", "untested"};
  return names.at(static_cast<std::size_t>(state));
}

std::string_view speed_up_state_name(SpeedUpCheck::State state) {
  constexpr std::array names{"on", "off", "unused"};
  return names.at(static_cast<std::size_t>(state));
}

std::string install_command(const FrameworkCheck& check) {
  return check.state == LanguageState::Missing ? "sudo apt-get install " + check.framework->package : "";
}

class MachineText {
 public:
  MachineText(const MachineReport& machine, const Style& style) : machine_(machine), style_(style) {}

  std::string render() && {
    text_ = fmt::format("judge {}\n", judge_version());
    add_isolations();
    add_gaps();
    add_languages();
    add_frameworks();
    add_programs();
    add_speed_ups();
    add_machine();
    return std::move(text_);
  }

 private:
  static constexpr std::size_t name_width = 12;
  static constexpr std::size_t state_width = 10;

  void add_heading(std::string_view heading) { text_ += '\n' + style_.bold(heading) + '\n'; }

  void add_row(std::string_view name, const std::string& painted_state, std::string_view detail,
               std::size_t width = name_width) {
    text_ += fmt::format("  {} {}{}\n", pad_right(escape_line(name), width - 1), painted_state, detail);
  }

  std::string painted(std::string_view state) const {
    const std::string padded = pad_right(state, state_width);
    if (state == "ok" || state == "on") return style_.green(padded);
    if (state == "unused") return style_.dim(padded);
    return state == "broken" ? style_.red(padded) : style_.yellow(padded);
  }

  void add_note(std::string_view note) { text_ += wrap(escape_controls(note), style_.width, "    "); }

  void add_command(std::string_view command) {
    if (!command.empty()) text_ += "      " + style_.bold(escape_line(command)) + '\n';
  }

  void add_isolations() {
    add_heading("Isolation");
    for (const auto& check : machine_.isolations) {
      std::string detail = check.fault                            ? "does not work here"
                           : machine_.in_force == check.isolation ? "in force"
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
    if (machine_.in_force) return;
    text_ +=
        style_.red(wrap("No isolation is in force, so the judge will run nothing. For code that you trust, "
                        "use --isolation none.",
                        style_.width, "  "));
  }

  void add_gaps() {
    // In a kit, students run only their own programs.
    if (!machine_.in_force || machine_.is_kit) return;
    add_heading(fmt::format("Not covered by --isolation {}", isolation_name(*machine_.in_force)));
    for (const auto& gap : isolation_gaps(*machine_.in_force)) {
      text_ += wrap(gap, style_.width, "    ").replace(2, 1, "-");
    }
  }

  void add_languages() {
    if (!machine_.languages.empty()) add_heading("Languages");
    for (const auto& check : machine_.languages) {
      std::string detail = escape_line(check.tool.empty() ? check.fault : check.version);
      if (!check.tool.empty()) {
        detail += (detail.empty() ? "" : "  ") + style_.dim(escape_line(check.tool.string()));
      }
      if (!check.language->allowed) detail += "  (not for submissions)";
      add_row(check.language->name, painted(language_state_name(check.state)), detail);
      if (check.state == LanguageState::Broken) add_note(check.fault);
      if (!check.course_version.empty()) {
        add_note(
            fmt::format("The course grades with {}, which may accept other code.", check.course_version));
      }
      add_command(check.command);
    }
  }

  void add_frameworks() {
    if (!machine_.frameworks.empty()) add_heading("Unit-test frameworks");
    std::size_t width = name_width;
    for (const auto& check : machine_.frameworks) width = std::max(width, check.framework->name.size() + 2);
    for (const auto& check : machine_.frameworks) {
      add_row(check.framework->name, painted(language_state_name(check.state)), check.framework->package,
              width);
      add_command(install_command(check));
    }
  }

  void add_programs() {
    if (!machine_.programs.empty()) add_heading("Programs that the tests start");
    for (const auto& [problem, name, path, command] : machine_.programs) {
      add_row(name, painted(path.empty() ? "missing" : "ok"),
              "for " + escape_line(problem) +
                  (path.empty() ? "" : "  " + style_.dim(escape_line(path.string()))));
      add_command(command);
    }
  }

  void add_speed_ups() {
    if (std::ranges::all_of(machine_.languages, [](const auto& check) { return check.speed_ups.empty(); })) {
      return;
    }
    add_heading("Speed-ups (no mark depends on them)");
    for (const auto& check : machine_.languages) {
      for (const auto& [id, name, state, reason] : check.speed_ups) {
        const bool is_unused = state == SpeedUpCheck::State::Unused;
        add_row(check.language->name, painted(speed_up_state_name(state)),
                is_unused ? name + ": " + reason : name);
        if (state == SpeedUpCheck::State::Off) add_note(reason);
      }
    }
  }

  void add_machine() {
    add_heading("Machine");
    if (machine_.jobs > 0) add_row("jobs", painted("ok"), fmt::format("{} at a time", machine_.jobs));
    add_row("cache", painted(machine_.cache_is_writable ? "ok" : "broken"),
            escape_line(machine_.cache.string()));
    if (machine_.cache_is_writable) return;
    add_note("It cannot be written, so nothing will be reused. Choose another folder:");
    add_command(R"(export JUDGE_CACHE_DIR="$HOME/.judge-cache")");
  }

  const MachineReport& machine_;
  Style style_;
  std::string text_;
};

}  // namespace

std::string machine_text(const MachineReport& machine, const Style& style) {
  return MachineText(machine, style).render();
}

std::string machine_json(const MachineReport& machine) {
  Json json{{"schema", 1},
            {"version", judge_version()},
            {"isolation", machine.in_force ? Json(isolation_name(*machine.in_force)) : Json()},
            {"not_covered", machine.in_force ? Json(isolation_gaps(*machine.in_force)) : Json::array()},
            {"landlock_abi", landlock_version()},
            {"jobs", machine.jobs},
            {"languages", Json::array()},
            {"frameworks", Json::array()},
            {"speed_ups", Json::array()},
            {"programs", Json::array()},
            {"cache", {{"path", machine.cache.string()}, {"writable", machine.cache_is_writable}}}};
  for (const auto& check : machine.isolations) {
    json["isolations"].push_back({{"name", isolation_name(check.isolation)},
                                  {"works", !check.fault},
                                  {"message", check.fault.value_or("")},
                                  {"advice", check.remedy.advice},
                                  {"command", check.remedy.command}});
  }
  for (const auto& check : machine.languages) {
    json["languages"].push_back({{"id", check.language->id},
                                 {"name", check.language->name},
                                 {"allowed", check.language->allowed},
                                 {"status", language_state_name(check.state)},
                                 {"tool", check.tool.string()},
                                 {"version", check.version},
                                 {"course_version", check.course_version},
                                 {"message", check.fault},
                                 {"command", check.command}});
    for (const auto& [id, name, state, reason] : check.speed_ups) {
      json["speed_ups"].push_back({{"id", id},
                                   {"language", check.language->id},
                                   {"status", speed_up_state_name(state)},
                                   {"message", reason}});
    }
  }
  for (const auto& check : machine.frameworks) {
    json["frameworks"].push_back({{"id", check.framework->id},
                                  {"name", check.framework->name},
                                  {"status", language_state_name(check.state)},
                                  {"package", check.framework->package},
                                  {"command", install_command(check)}});
  }
  for (const auto& [problem, name, path, command] : machine.programs) {
    json["programs"].push_back({{"name", name},
                                {"problem", problem},
                                {"status", path.empty() ? "missing" : "ok"},
                                {"path", path.string()},
                                {"command", command}});
  }
  return json_document(std::move(json));
}

}  // namespace judge
