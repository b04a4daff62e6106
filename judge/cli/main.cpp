#include <csignal>
#include <iostream>
#include <map>

#include "base/error.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "sandbox/sandbox.hpp"

namespace judge {
namespace {

/// CLI11 names what it did not expect; this adds what was probably meant.
std::string describe_unexpected(const CLI::App& app, const std::string& word) {
  std::vector<std::string> known;
  for (const auto* option : app.get_options()) {
    for (const auto& name : option->get_lnames()) known.push_back("--" + name);
  }
  for (const auto* command : app.get_subcommands({})) known.push_back(command->get_name());
  const auto likely = closest_word(word.substr(0, word.find('=')), known);
  const char* kind = word.starts_with('-')         ? "unknown option"
                     : app.get_parent() == nullptr ? "unknown command"
                                                   : "unexpected argument";
  return std::string(kind) + " '" + word + "'" + (likely ? "; did you mean '" + *likely + "'?" : "");
}

[[noreturn]] void refuse_command_line(const CLI::App& app, const CLI::ParseError& error) {
  const CLI::App& command = app.get_subcommands().empty() ? app : *app.get_subcommands().front();
  const auto unexpected = app.remaining(true);
  const std::string problem =
      unexpected.empty() ? error.what() : describe_unexpected(command, unexpected.front());
  const std::string name = &command == &app ? "judge" : "judge " + command.get_name();
  throw InputError(problem + " (see `" + name + " --help`)");
}

int run_command_line(int argc, char** argv) {
  CLI::App app("Compiles submissions, runs them in a sandbox and grades their output.", "judge");
  app.set_version_flag("--version", "judge " + std::string(judge_version()));
  app.require_subcommand(1);
  std::map<std::string, Action> actions;
  const auto add = [&](const char* name, const char* summary, Action (*define)(CLI::App&)) {
    actions[name] = define(*app.add_subcommand(name, summary));
  };
  add("run", "Judge one submission and explain its first failure", define_run);
  add("check", "Judge all that you will hand in, on every problem", define_check);
  add("show", "List the problems, or print one's statement and samples", define_show);
  add("stress", "Find the smallest input on which a submission is wrong", define_stress);
  add("grade", "Judge a class: a folder or an LMS download", define_grade);
  add("merge", "Join the results of shards into one class result", define_merge);
  add("term", "Add up the results of a term's assignments", define_term);
  add("verify", "Check the problems and the expected verdicts", define_verify);
  add("generate", "Write a problem's tests as NAME.in and NAME.ans", define_generate);
  add("new", "Start a problem", define_new);
  add("pack", "Write a student kit, without the reference or hidden tests", define_pack);
  add("doctor", "Say which isolation and languages work here", define_doctor);
  if (argc == 1) {
    std::cerr << app.help();
    return exit_code::bad_input;
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help) {
    return app.exit(help);
  } catch (const CLI::ParseError& error) {
    refuse_command_line(app, error);
  }
  return actions.at(app.get_subcommands().front()->get_name())();
}

}  // namespace
}  // namespace judge

int main(int argc, char** argv) {
  using namespace judge;
  serve_if_worker(argc, argv);
  std::signal(SIGXFSZ, SIG_IGN);  // A file size limit is then an error to report, like a full disk.
  std::signal(SIGCHLD, SIG_DFL);  // A caller that ignores it would make children impossible to wait for.
  try {
    return run_command_line(argc, argv);
  } catch (const InputError& error) {
    print_error(std::string(error.has_position() ? "" : "judge: ") + error.what());
    return exit_code::bad_input;
  } catch (const std::exception& error) {
    print_error(std::string("judge: ") + error.what());
    return exit_code::judge_error;
  }
}
