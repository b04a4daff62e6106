#include "classroom/key_changes.hpp"

#include <doctest/doctest.h>

#include <set>

#include "classroom/class_plan.hpp"
#include "config/course_folder.hpp"
#include "config/yaml/yaml.hpp"
#include "grading/answers.hpp"
#include "grading/builds.hpp"
#include "grading/stored_runs.hpp"
#include "grading/test_fingerprint.hpp"
#include "support/fake_runner.hpp"

namespace judge {
namespace {

using Files = CourseFolder::Files;

/// `yaml`, and each of the `usual` lines whose key it does not set itself.
std::string with_usual(std::string yaml, const std::vector<std::string>& usual) {
  for (const auto& line : usual) {
    if (!has_text("\n" + yaml, "\n" + line.substr(0, line.find(':') + 1))) yaml += "\n" + line;
  }
  return yaml + "\n";
}

/// The submission is in the language `toy`, and the problem's programs are in `own`.
std::string course_yaml(const std::string& top, const std::string& toy_row = "") {
  const std::string row = with_usual(toy_row, {"extensions: .toy", "tool: /bin/sh", "run: toy"});
  return with_usual(top, {"time_zone: Europe/Berlin", "deadline: 2026-03-01 12:00"}) +
         "languages:\n  own: {extensions: .own, family: python, tool: /bin/sh, run: own}\n  toy:\n    " +
         replace_all(row, "\n", "\n    ");
}

Files native_files(const std::string& top, const std::string& course = course_yaml("")) {
  return {{"problem.yaml", with_usual(top, {"reference: a.own", "tests: [{generate: 'make.own {seed}'}]"})},
          {"../course.yaml", course},
          {"a.own", "a"},
          {"b.own", "b"},
          {"make.own", "make"},
          {"a.txt", "a\n"},
          {"b.txt", "b\n"},
          {"Makefile", "all:"},
          {"CMakeLists.txt", "project(a)"},
          {"windows.txt", "a\r\n"}};
}

Files package_files(const std::string& top) {
  Files files{{"problem.yaml", with_usual(top, {"type: scoring"})},
              {"../course.yaml", course_yaml("")},
              {"input_validators/valid.own", "valid"},
              {"output_validator/check.own", "{{most}}"}};
  for (const std::string test : {"sample/1", "secret/g/1", "secret/g/2"}) {
    files["data/" + test + ".in"] = files["data/" + test + ".ans"] = test;
  }
  return files;
}

/// Stands for any generator or reference: what it prints depends on all that it is given.
RunResult print_own_digest(const RunRequest& request) {
  Fingerprint given;
  for (const auto& file : request.program ? request.program->files : request.files) given(file.content);
  RunResult result;
  result.output = given(request.arguments, request.input).digest();
  // Every unit file has the cases x and y.
  if (const SandboxFile* asked = find_named(request.files, "judge-request")) {
    const std::string token(split_lines(asked->content.view()).front());
    result.files.push_back({"judge-report", token + "\ncases\nx\tx\ny\ty\n"});
  }
  return result;
}

/// The key of stored runs is private, so each store gets a mark when it is first opened.
std::string mark_of_store(Engine& engine, const BuildPlan& plan) {
  static int stores = 0;
  StoredRuns stored(engine, plan);
  if (const auto mark = stored.compiler_output()) return *mark;
  stored.store_compiler_output(std::to_string(++stores));
  return std::to_string(stores);
}

/// Each call uses another folder, so no key may depend on a path.
std::vector<std::pair<std::string, std::string>> keys_and_digests(const Files& files) {
  const CourseFolder folder(files);
  Engine engine(folder.course(), fake_engine_options(1, print_own_digest));
  const auto engine_for = [&](const Problem&) -> Engine& { return engine; };
  const std::vector<Problem> problems{load_problem(folder.problem_folder(), engine.course(), {}, engine_for)};
  const Problem& problem = problems.front();
  const Program submission{.files = {{"main.toy", "source"}}};
  const BuildPlan plan = plan_submission(engine, problem, submission);
  REQUIRE(plan.refusal.text == "");

  ProblemPrograms programs(engine, problem);
  std::string inputs;
  std::string results;
  for (const auto& test : problem.tests) {
    TestData data{&test, make_input(programs, engine.first_job(), test)};
    fill_answers(programs, engine.first_job(), data);
    inputs += input_fingerprint(problem, data);
    results += result_key(programs, data);
  }
  const HandIn hand_in{.id = "s", .time = parse_written_time("2026-03-03 23:59"), .programs = {submission}};
  return {{"build", plan.key},
          {"runs", mark_of_store(engine, plan)},
          {"input", inputs},
          {"result", results},
          {"problem", problem_digest(problem, engine.course())},
          {"class", ClassPlan({.hand_ins = {hand_in}}, problems, engine.course()).class_digest("")}};
}

void check_changes(const std::vector<KeyChange>& changes,
                   const std::function<Files(const std::string&)>& files) {
  const TemporaryCache cache;
  for (const KeyChange& change : changes) {
    INFO(change.yaml);
    const auto parts = split(change.yaml, '|');
    REQUIRE(parts.size() == 2);
    const std::string start(parts[0].substr(0, parts[0].find('<')));
    const std::string end(parts[1].substr(parts[1].find('>') + 1));
    const auto before = keys_and_digests(files(replace_all(parts[0], "<", "") + end));
    const auto after = keys_and_digests(files(start + replace_all(parts[1], ">", "")));
    std::vector<std::string> moved;
    for (std::size_t index = 0; index < before.size(); ++index) {
      if (before[index] != after[index]) moved.push_back(before[index].first);
    }
    CHECK(join(moved, " ") == change.moves);
  }
}

/// A key that only holds other keys is left out.
void collect_keys(const Yaml& schema, const std::string& prefix, std::set<std::string>& keys) {
  if (!schema.is_map()) return;
  if (const auto properties = schema.find("properties")) {
    for (const auto& [name, inner] : properties->entries()) {
      if (!inner.find("properties")) keys.insert(prefix + name.text());
      collect_keys(inner, prefix + name.text() + ".", keys);
    }
  }
  if (const auto definitions = schema.find("definitions")) {
    for (const auto& [name, inner] : definitions->entries()) collect_keys(inner, name.text() + ".", keys);
  }
  for (const char* word : {"anyOf", "allOf", "oneOf", "items", "additionalProperties", "then", "else"}) {
    if (const auto inner = schema.find(word)) {
      for (const auto& one : inner->one_or_more()) collect_keys(one, prefix, keys);
    }
  }
}

void check_rows_match_schema(const std::string& name, const std::vector<std::vector<KeyChange>>& tables) {
  std::set<std::string> keys;
  collect_keys(Yaml::read(JUDGE_SOURCE_DIR "/judge/authoring/assets/schemas/" + name), "", keys);
  // In a course, it holds the keys that start with `language.`.
  if (name.starts_with("course")) keys.erase("languages");
  std::set<std::string> rows;
  for (const auto& table : tables) {
    for (const auto& change : table) rows.insert(change.key);
  }
  for (const auto& key : keys) CHECK_MESSAGE(rows.contains(key), key, " needs a row in key_changes.hpp");
  for (const auto& key : rows) CHECK_MESSAGE(keys.contains(key), key, " is not in ", name);
}

TEST_CASE("every key of the JSON Schemas has a row that changes it") {
  check_rows_match_schema("problem.schema.json", {problem_changes, test_changes});
  check_rows_match_schema("course.schema.json", {course_changes, language_changes});
}

TEST_CASE("a change to problem.yaml moves exactly what depends on it") {
  check_changes(problem_changes, [](const std::string& yaml) { return native_files(yaml); });
  check_changes(test_changes,
                [](const std::string& yaml) { return native_files("tests: [{" + yaml + "}]"); });
}

TEST_CASE("a change to course.yaml moves exactly what depends on it") {
  check_changes(course_changes, [](const std::string& yaml) { return native_files("", course_yaml(yaml)); });
  check_changes(language_changes,
                [](const std::string& yaml) { return native_files("", course_yaml("", yaml)); });
}

TEST_CASE("a change to the checker's language moves the results, and not the submission's build") {
  check_changes({{"language.conventions", "conventions: <none|gcc>", moves_result}},
                [](const std::string& yaml) {
                  return native_files("compare: {checker: a.own}\ntests: [{in: 1, out: 1}]",
                                      replace_all(course_yaml(""), "run: own", "run: own, " + yaml));
                });
}

TEST_CASE("a change to a Kattis package moves exactly what depends on it") {
  std::vector<KeyChange> changes = package_changes;
  for (const auto& key : package_descriptions) changes.push_back({key, key + ": <a|b>", moves_nothing});
  check_changes(changes, package_files);
  for (const std::string name : {"testdata.yaml", "test_group.yaml"}) {
    INFO(name);
    check_changes(package_group_changes, [&](const std::string& yaml) {
      Files files = package_files("");
      files["data/secret/g/" + name] = yaml;
      return files;
    });
  }
}

}  // namespace
}  // namespace judge
