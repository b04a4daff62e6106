#include "authoring/kit/pack.hpp"

#include <fmt/format.h>

#include "authoring/kit/autograder.hpp"
#include "authoring/kit/check.hpp"
#include "authoring/kit/folder.hpp"
#include "authoring/kit/surroundings.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/answers.hpp"
#include "report/json/bytes.hpp"
#include "report/json/results.hpp"

namespace judge {
namespace {

/// Files that somebody else put into the kit go out with it, so they are searched too.
void check_for_leaks(const Problem& problem, const std::vector<TestData>& tests, const FileTree& files,
                     const fs::path& folder, const Warn& warn) {
  FileTree on_disk = KitFolder(folder).foreign_files(problem.id);
  for (const auto& [name, content] : on_disk) {
    const std::string path = display_path(folder / problem.id / name);
    if (files.contains(name)) throw InputError(path + " was not written by judge pack; move it away");
    warn(path + " was not written by judge pack, and stays in the kit");
  }
  on_disk.insert(files.begin(), files.end());
  check_for_secrets(on_disk, problem, tests, warn);
}

}  // namespace

void check_pack_destination(const PackOptions& options, const std::vector<Problem>& problems) {
  const KitFolder folder(options.out / "problems");
  const auto ids = list_of(problems, &Problem::id);
  if (options.audience == Audience::Students) {
    folder.check_replaceable(ids);
    if (options.with_judge) check_room_for_judge(options.out);
    for (const auto& zip : glob_paths(glob_escaped(options.out / "") + "*-autograder.zip")) {
      throw InputError(display_path(zip) +
                       " holds hidden tests and would go out with the kit; choose another --out");
    }
  } else if (problems.size() != 1) {
    throw InputError("an autograder judges one problem; name it with -p: " + join(ids, ", "));
  } else if (!folder.packed_ids().empty()) {
    throw InputError(display_path(options.out) +
                     " is a student kit, and the zip holds hidden tests; choose another --out");
  } else if (problems.front().kit) {
    throw InputError(problems.front().id + " is a student kit; pack the autograder from the problem itself");
  }
}

Packed pack(Engine& engine, const std::vector<Problem>& problems, const fs::path& problems_folder,
            const PackOptions& options, const Warn& warn, const OnProgress& on_progress) {
  const std::string course_yaml = course_kit(problems_folder);
  warn_of_local_paths(course_yaml, warn);
  Packed packed{options.out};
  for (const Problem& problem : problems) {
    ProblemPrograms programs(engine, problem);
    const auto tests = prepare_tests(programs, on_progress);
    const auto shipped = tests_for(options.audience, tests);
    engine.for_each(shipped.size(), [&](Job& job, std::size_t index) {
      require_steady_answers({programs, job, shipped[index]});
    });
    const FileTree files = problem_kit(problem, engine, shipped, options.audience);
    check_kit_judges_alike(programs, files, course_yaml, shipped);
    if (options.audience == Audience::Students) {
      check_for_leaks(problem, tests, files, options.out / "problems", warn);
      if (shipped.empty()) warn(problem.id + " has no visible test, so students can try nothing in its kit");
    }
    packed.problems.push_back({&problem, files, shipped.size()});
  }
  if (options.audience == Audience::Autograder) {
    const auto& [problem, files, tests] = packed.problems.front();
    if (options.autograder_isolation == "none") {
      warn("without isolation, a submission can read the hidden tests and write its own score");
    }
    const Lms& lms = lms_named(options.lms);
    const Autograder autograder = lms.autograder(*problem, engine.course());
    std::ranges::for_each(autograder.warnings, warn);

    packed.written = options.out / (problem->id + "-autograder.zip");
    write_file(packed.written, autograder_zip(autograder, *problem, files, engine.course(), course_yaml,
                                              options.autograder_isolation));
    return packed;
  }
  const KitFolder folder(options.out / "problems");
  write_file(options.out / "problems/course.yaml", course_yaml);
  for (const auto& [problem, files, tests] : packed.problems) folder.write_problem(problem->id, files);
  for (const auto& id : folder.packed_ids()) {
    if (!options.is_whole_course || std::ranges::count(problems, id, &Problem::id) > 0) continue;
    folder.remove_problem(id);
    packed.removed.push_back(escape_line(id));
  }
  write_file(options.out / "problems/course.yaml",
             course_yaml + kit_policy(engine.course(), folder.packed_ids()));
  if (options.with_judge) write_carried_judge(options.out);
  write_guides(options.out, folder.packed_ids(), warn);
  warn_of_size(options.out, warn);
  return packed;
}

std::string packed_text(const Packed& packed, const PackOptions& options, const Style& style) {
  std::size_t width = 0;
  for (const auto& kit : packed.problems) {
    width = std::max(width, display_width(escape_line(kit.problem->id)));
  }
  std::string text;
  for (const auto& [problem, files, tests] : packed.problems) {
    const std::size_t left_out = problem->tests.size() - tests;
    text += fmt::format(
        "{}  {}{}{}\n", style.bold(pad_right(escape_line(problem->id), width)), plural(tests, "test"),
        left_out > 0 ? fmt::format(", {} left out", plural(left_out, "hidden one")) : "",
        is_open_for_practice(*problem, options.audience) ? "; practice, so with its reference" : "");
  }
  for (const auto& id : packed.removed) text += id + " is no longer in the course, and was removed\n";
  const std::string advice =
      options.audience == Audience::Autograder
          ? fmt::format("It holds the hidden tests: upload it to {}, and keep it from students.",
                        lms_named(options.lms).title)
          : "Its README.md tells students how to test their work.";
  return text + fmt::format("\nChecked and wrote {}\n{}", escape_line(packed.written.string()),
                            wrap(advice, style.width));
}

std::string packed_json(const Packed& packed, const PackOptions& options) {
  Json json{{"schema", results_schema}, {"out", packed.written.string()}, {"removed", packed.removed}};
  for (const auto& [problem, files, tests] : packed.problems) {
    json["problems"].push_back({{"problem", problem->id},
                                {"tests", tests},
                                {"left_out", problem->tests.size() - tests},
                                {"practice", is_open_for_practice(*problem, options.audience)}});
  }
  return json_document(json, 2);
}

}  // namespace judge
