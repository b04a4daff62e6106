#include "config/native/problem.hpp"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <limits>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/native/no_language.hpp"
#include "config/native/output_rules.hpp"
#include "config/native/test_list.hpp"
#include "config/programs.hpp"
#include "kinds/kinds.hpp"
#include "source/decoding.hpp"

namespace judge {
namespace {

constexpr std::int64_t largest_integer = std::numeric_limits<std::int64_t>::max();

std::size_t read_process_limit(const Yaml& value) {
  constexpr std::int64_t most_processes = 256;
  return value.integer(1, most_processes);
}

void read_limits(const Yaml& map, Problem& problem) {
  Limits& limits = problem.limits;
  map.read_fields({{"time", limits.time, read_time_limit},
                   {"memory", limits.memory, read_size_limit, 1'000'000},
                   {"output", limits.output, read_size_limit, 1},
                   {"processes", limits.processes, read_process_limit}});
  if (map.find("processes")) problem.command_processes = limits.processes;
}

void read_io(const Yaml& map, Problem& problem) {
  map.allow_keys({"input", "output"});
  for (const auto& [key, value] : map.entries()) {
    const std::string& name = value.text();
    if (name.empty() || name == "." || name == ".." || has_text(name, "/") || escape_line(name) != name) {
      value.fail(fmt::format("{} must be a plain file name, such as sum.in", in_quotes(key.text())));
    }
    (key.text() == "input" ? problem.input_file : problem.output_file) = name;
  }
  if (!problem.input_file.empty() && problem.input_file == problem.output_file) {
    map.fail("the input file and the output file need different names");
  }
}

void read_judging(const Yaml& root, ProgramTable& programs, Problem& problem) {
  Step& step = problem.default_step;
  if (const auto reference = root.find("reference")) {
    problem.reference = problem.needs_language ? programs.program(*reference) : programs.files(*reference);
  }
  if (const auto validator = root.find("validator")) step.run.validators = {programs.command(*validator)};
  if (const auto validators = root.find("validators")) {
    for (const auto& validator : validators->items()) {
      step.run.validators.push_back(programs.command(validator));
    }
  }
  step.expect = {ordinary_expectation(*step.rules)};
  apply_output_rules(root, programs, step);
  if (const auto io = root.find("io")) {
    if (step.rules->interactor) {
      io->fail("an interactor talks on standard input and output; remove 'io'");
    }
    read_io(*io, problem);
  }
}

Stress read_stress(const Yaml& map, ProgramTable& programs) {
  map.allow_keys({"generate", "size"});
  Stress stress{programs.command(map.at("generate"), {"{seed}", "{size}"})};
  if (const auto size = map.find("size")) {
    if (!size->is_list() || size->items().size() != 2) {
      size->fail("'size' needs the least and the most, as in [1, 1000]");
    }
    stress.smallest = size->items()[0].integer(0, largest_integer);
    stress.largest = size->items()[1].integer(stress.smallest, largest_integer);
  }
  return stress;
}

void read_provided(const Yaml& value, const Course& course, const ProgramTable& programs,
                   ProvidedFiles& provided, ProvidedFiles* for_staff) {
  const auto read = [&](const Yaml& names) {
    auto files = read_files(programs.paths(names));
    require_known_encoding(files, course.languages);
    return files;
  };
  if (!value.is_map()) {
    provided[""] = read(value);
    return;
  }
  auto keys = language_ids(course);
  keys.emplace_back("all");
  if (for_staff != nullptr) keys.emplace_back("staff");
  value.allow_keys(keys);
  for (const auto& [language, files] : value.entries()) {
    if (for_staff != nullptr && language.text() == "staff") {
      read_provided(files, course, programs, *for_staff, nullptr);
    } else {
      provided[language.text() == "all" ? "" : language.text()] = read(files);
    }
  }
}

void read_project(const Yaml& root, Problem& problem) {
  const auto build = root.find("build");
  const auto run = root.find("run");
  if (run && !build) run->fail("'run' says what to start after a build; add 'build: make', or remove it");
  const auto targets = root.find("targets");
  if (targets && !build) targets->fail("'targets' says what a build makes; add 'build: make', or remove it");
  if (!build) return;
  ProjectBuild& project = problem.project.emplace();
  project.tool = build->choice({"make", "cmake"});
  if (run) project.run = run->words();
  if (run && project.run.empty()) run->fail("name the program to start, as in ./shell");
  if (targets) project.targets = targets->words();
}

/// The course's languages after a problem's changes. Returns `before` if the problem makes none.
std::shared_ptr<const OwnLanguages> read_own_languages(const Yaml& root, Course course,
                                                       std::shared_ptr<const OwnLanguages> before) {
  YAML::Node settings;
  for (const char* key : {"languages", "only_languages"}) {
    if (const auto value = root.find(key)) settings[key] = value->plain_copy();
  }
  if (!settings.IsMap()) return before;
  // Hand-ins are sorted into problems by the course's languages and their extensions.
  if (const auto table = root.find("languages")) {
    for (const auto& [id, row] : table->entries()) {
      id.require_among(id.text(), language_ids(course), "only course.yaml can add the language");
      for (const char* key : {"extensions", "headers"}) {
        if (row.find(key)) {
          row.at(key).fail(in_quotes(key) + " holds for a whole course; move it to course.yaml");
        }
      }
    }
  }
  change_languages(root, course);
  return std::make_shared<const OwnLanguages>(
      OwnLanguages{std::move(course.languages), YAML::Dump(settings), before ? before->libraries : nullptr});
}

}  // namespace

void read_native_problem(const Yaml& root, const Course& course, std::optional<std::uint64_t> seed,
                         Problem& problem, const EngineFor& engine_for) {
  root.check_schema();
  root.allow_keys({"schema",         "name",        "limits",   "reference",  "validator", "compare",
                   "interactor",     "io",          "provided", "programs",   "seed",      "max_score",
                   "tests",          "stress",      "practice", "validators", "languages", "only_languages",
                   "required_files", "usual_files", "build",    "run",        "targets",   "libraries"});
  ProgramTable programs(problem.folder, course.languages, root.find("programs"));
  if (const auto name = root.find("name")) problem.name = name->text();
  read_need_of_language(root, problem);
  if (const auto limits = root.find("limits")) read_limits(*limits, problem);
  if (const auto own_seed = root.find("seed")) problem.seed = own_seed->integer(0, largest_integer);
  problem.seed = seed.value_or(problem.seed);
  problem.languages = read_own_languages(root, course, problem.languages);
  if (const auto files = root.find("required_files")) {
    problem.required_files = list_of(files->one_or_more(), path_in_working_folder);
  }
  read_project(root, problem);
  read_judging(root, programs, problem);
  if (!problem.needs_language) read_usual_files(root, problem);
  if (const auto provided = root.find("provided")) {
    read_provided(*provided, course, programs, problem.provided, &problem.staff_provided);
  }
  if (const auto stress = root.find("stress")) problem.stress = read_stress(*stress, programs);
  if (problem.stress && !problem.needs_language) {
    root.at("stress").fail("the tests are commands, so a stress input has no program to start");
  }
  if (problem.stress && problem.default_step.rules->comparison.mode == Comparison::Mode::Regex) {
    root.at("compare").fail(
        "a stress input has no pattern; put 'compare: regex' on the tests or their group");
  }
  if (const auto practice = root.find("practice")) problem.practice = practice->flag();
  problem.intended_score = root.find("max_score") ? root.at("max_score").number(0, most_points) : 100;
  read_tests(root.at("tests"), programs, problem, engine_for);
}

Duration read_time_limit(const Yaml& value) {
  const Duration time = value.duration();
  if (time < 1ms || time > 1h) value.fail("a time limit must be from 1ms to 1h");
  return time;
}

Bytes read_size_limit(const Yaml& value, Bytes least) {
  constexpr Bytes most = 1024 * GiB;
  const Bytes size = value.size();
  if (size < least || size > most) {
    value.fail(fmt::format("this limit must be from {} to {}; check the unit", format_size(least),
                           format_size(most)));
  }
  return size;
}

std::vector<std::string> language_ids(const Course& course) {
  return list_of(course.languages, &Language::id);
}

}  // namespace judge
