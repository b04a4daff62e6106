#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <memory>
#include <nlohmann/json.hpp>

#include "authoring/kit/autograder.hpp"
#include "authoring/kit/check.hpp"
#include "authoring/kit/folder.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/console.hpp"
#include "cli/workspace.hpp"
#include "report/json/results.hpp"

namespace judge {
namespace {

struct PackOptions {
  CommonOptions common;
  fs::path out;
  bool gradescope = false;
  std::string autograder_isolation = "auto";
};

struct PackedProblem {
  const Problem* problem;
  FileTree files;
  std::size_t tests = 0;
};

class PackCommand {
 public:
  explicit PackCommand(PackOptions options)
      : options_(std::move(options)),
        audience_(options_.gradescope ? Audience::Autograder : Audience::Students),
        workspace_(options_.common),
        problems_(workspace_.chosen_problems()),
        course_(course_kit(workspace_.problems_folder())),
        folder_(options_.out / "problems") {}

  int run() {
    check_destination();
    // Everything is made and checked before anything is written.
    const auto engine = workspace_.start_engine(problems_);
    for (const Problem& problem : problems_) packed_.push_back(checked_kit(*engine, problem));
    const fs::path written = options_.gradescope ? write_autograder() : write_kit();
    const std::string& format = options_.common.format;
    print(format == "json" ? json_report(written) : text_report(written), format);
    return exit_code::success;
  }

 private:
  std::vector<std::string> ids() const {
    std::vector<std::string> all;
    all.reserve(problems_.size());
    for (const Problem& problem : problems_) all.push_back(problem.id);
    return all;
  }

  void check_destination() const {
    if (fs::exists(options_.out) && !fs::is_directory(options_.out)) {
      throw InputError(fmt::format("--out needs a folder, and {} is a file", display_path(options_.out)));
    }
    if (!options_.gradescope) {
      folder_.check_replaceable(ids());
      for (const auto& zip : glob_paths(glob_escaped(options_.out / "") + "*-autograder.zip")) {
        throw InputError(display_path(zip) +
                         " holds hidden tests and would go out with the kit; choose another --out");
      }
    } else if (problems_.size() != 1) {
      throw InputError("an autograder judges one problem; name it with -p: " + join(ids(), ", "));
    } else if (!folder_.packed_ids().empty()) {
      throw InputError(display_path(options_.out) +
                       " is a student kit, and the zip holds hidden tests; choose another --out");
    } else if (problems_.front().kit) {
      throw InputError(problems_.front().id +
                       " is a student kit; pack the autograder from the problem itself");
    }
  }

  PackedProblem checked_kit(Engine& engine, const Problem& problem) const {
    Progress progress;
    ProblemTools tools(engine, problem);
    const auto tests = prepare_tests(tools, progress.callback());
    const auto shipped = tests_for(audience_, tests);
    const FileTree files = problem_kit(problem, tests, audience_);
    check_kit_judges_alike(tools, files, course_, shipped);
    if (audience_ == Audience::Students) {
      FileTree on_disk = folder_.foreign_files(problem.id);
      for (const auto& [name, content] : on_disk) {
        const std::string path = display_path(options_.out / "problems" / problem.id / name);
        if (files.contains(name)) throw InputError(path + " was not written by judge pack; move it away");
        warn(path + " was not written by judge pack, and stays in the kit");
      }
      on_disk.insert(files.begin(), files.end());
      check_for_secrets(on_disk, problem, tests, warn);
      if (shipped.empty()) warn(problem.id + " has no visible test, so students can try nothing in its kit");
    }
    return {&problem, files, shipped.size()};
  }

  fs::path write_kit() {
    folder_.write_course(course_);
    for (const auto& packed : packed_) folder_.write_problem(packed.problem->id, packed.files);
    for (const auto& id : folder_.packed_ids()) {
      if (!options_.common.problems.empty() || contains(ids(), id)) continue;
      folder_.remove_problem(id);
      removed_.push_back(escape_line(id));
    }
    return options_.out;
  }

  fs::path write_autograder() const {
    const auto& [problem, files, tests] = packed_.front();
    if (options_.autograder_isolation == "none") {
      warn("without isolation, a submission can read the hidden tests and write its own score");
    }
    fs::path zip = options_.out / (problem->id + "-autograder.zip");
    write_file(zip,
               autograder_zip(*problem, files, workspace_.course(), course_, options_.autograder_isolation));
    return zip;
  }

  std::string text_report(const fs::path& written) const {
    const Style style = stdout_style();
    std::size_t width = 0;
    for (const auto& id : ids()) width = std::max(width, display_width(escape_line(id)));
    std::string text;
    for (const auto& [problem, files, tests] : packed_) {
      const std::size_t left_out = problem->tests.size() - tests;
      text += fmt::format(
          "{}  {}{}{}\n", style.bold(pad_right(escape_line(problem->id), width)), plural(tests, "test"),
          left_out > 0 ? fmt::format(", {} left out", plural(left_out, "hidden one")) : "",
          is_open_for_practice(*problem, audience_) ? "; practice, so with its reference" : "");
    }
    for (const auto& id : removed_) text += id + " is no longer in the course, and was removed\n";
    const std::string_view advice =
        options_.gradescope ? "It holds the hidden tests: upload it to Gradescope, and keep it from students."
                            : "Students run `judge run FILE -p PROBLEM` anywhere inside that folder.";
    return text + fmt::format("\nChecked and wrote {}\n{}", escape_line(written.string()),
                              wrap(advice, style.width));
  }

  std::string json_report(const fs::path& written) const {
    nlohmann::ordered_json json{
        {"schema", results_schema}, {"out", escape_controls(written.string())}, {"removed", removed_}};
    for (const auto& [problem, files, tests] : packed_) {
      json["problems"].push_back({{"problem", escape_controls(problem->id)},
                                  {"tests", tests},
                                  {"left_out", problem->tests.size() - tests},
                                  {"practice", is_open_for_practice(*problem, audience_)}});
    }
    return json.dump(2) + "\n";
  }

  PackOptions options_;
  Audience audience_;
  Workspace workspace_;
  std::vector<Problem> problems_;
  std::string course_;
  KitFolder folder_;
  std::vector<PackedProblem> packed_;
  std::vector<std::string> removed_;
};

}  // namespace

Action define_pack(CLI::App& command) {
  const auto options = std::make_shared<PackOptions>();
  command.add_option("--out", options->out, "Where the kit, or the autograder's zip, goes")
      ->required()
      ->type_name("DIR");
  add_common_options(command, options->common, {"json"});
  auto* gradescope = command.add_flag("--gradescope", options->gradescope,
                                      "For staff: write a Gradescope autograder, hidden tests included");
  command
      .add_option("--autograder-isolation", options->autograder_isolation,
                  "The isolation that the autograder asks for")
      ->check(an_isolation())
      ->type_name("NAME")
      ->needs(gradescope);
  return [options] { return PackCommand(*options).run(); };
}

}  // namespace judge
