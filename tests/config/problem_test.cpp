#include <doctest/doctest.h>

#include "config/course_folder.hpp"

namespace judge {
namespace {

CourseFolder native(const std::string& yaml) {
  return CourseFolder({{"problem.yaml", "reference: r.c\n" + yaml}, {"r.c", ""}, {"g.py", ""}});
}

std::string file_list(const Program& program) {
  std::vector<std::string> names;
  names.reserve(program.files.size());
  for (const auto& file : program.files) names.push_back(file.name);
  return join(names, " ");
}

TEST_CASE("tests without points share what the given points leave") {
  const Problem problem = native(R"(tests:
  - {in: 1, sample: true}
  - {in: 2, points: 10}
  - {in: 3, name: three}
  - {group: a, points: 60, score: all, hidden: true, tests: [{in: 4, points: 20}, {generate: g.py, count: 2}]}
  - {group: b, tests: [{in: 5}, {in: 6}]})")
                              .load();
  CHECK(test_names(problem) == "01 02 three a/01 a/02 a/03 b/01 b/02");
  const std::vector<double> points{0, 10, 10, 20, 20, 20, 10, 10};
  for (std::size_t test = 0; test < points.size(); ++test) {
    CHECK(problem.tests[test].points == points[test]);
    CHECK(problem.tests[test].hidden == (problem.tests[test].group == 1));
  }
  CHECK(problem.score_tree[2].max_score == 20);
  CHECK(problem.max_score() == 100);
  CHECK(std::get<Blob>(problem.tests[0].step.run.input).view() == "1\n");
}

TEST_CASE(
    "a seed depends on the problem's seed, the group, the command and the repeat, and on nothing else") {
  const auto last_seed = [](const std::string& tests, std::optional<std::uint64_t> seed = {}) {
    return native("tests:\n" + tests).load(seed).tests.back().step.run.generator->arguments.back();
  };
  const std::string plain = last_seed("- generate: g.py 5 {seed}");
  CHECK(plain == "1754930401");  // Released problems keep their data only while this holds.
  CHECK(plain == last_seed("- in: 1\n- generate: g.py 9 {seed}\n- generate: g.py  5 {seed}"));
  CHECK(plain != last_seed("- generate: g.py 6 {seed}"));
  CHECK(plain != last_seed("- generate: g.py 5 {seed}\n  count: 2"));
  CHECK(plain != last_seed("- group: a\n  tests:\n  - generate: g.py 5 {seed}"));
  CHECK(plain != last_seed("- generate: g.py 5 {seed}", 2));
}

TEST_CASE("stored tests come in natural order, with the answers beside them") {
  const CourseFolder folder = native("tests: [files: data/*.in]");
  folder.write({{"data/t10.in", ""}, {"data/t2.in", ""}, {"data/t2.out", ""}, {"data/._t2.in", ""}});
  const Problem problem = folder.load();
  CHECK(test_names(problem) == "t2 t10");
  CHECK(problem.tests[0].step.expect[0].answer.has_value());
  CHECK(!problem.tests[1].step.expect[0].answer);
}

TEST_CASE("a program keeps its layout, gains its headers, and leaves build output") {
  const CourseFolder folder(
      {{"problem.yaml", "reference: ref\nvalidator: [v.cpp, ../common/io.cpp]\ntests: [in: 1]"},
       {"v.cpp", "#include \"testlib.h\"\r\n#include <vector>\n"},
       {"testlib.h", "# include \"more.h\""},
       {"more.h", "#include \"testlib.h\""},
       {"../common/io.cpp", ""},
       {"ref/main.py", ""},
       {"ref/words.txt", ""},
       {"ref/.hidden", ""},
       {"ref/a.out", "\177ELF"},
       {"ref/build/x.cpp", ""}});
  const Problem problem = folder.load();
  CHECK(file_list(*problem.reference) == "main.py words.txt");
  CHECK(file_list(*problem.default_step.run.validators[0].program) ==
        "p/v.cpp common/io.cpp p/testlib.h p/more.h");
  CHECK(problem.default_step.run.validators[0].program->entry == "p/v.cpp");
}

TEST_CASE("mistakes in a problem get their place and a fix") {
  for (const auto& [yaml, part] : std::vector<std::pair<std::string, std::string>>{
           {"", ":1:1: the key 'tests' is missing"},
           {"test: []", ":2:1: unknown key 'test'; did you mean 'tests'?"},
           {"limits: {time:1s}", "put a space after the colon"},
           {"limits: {time: 2}", ":2:16: 'time' needs a time with its unit"},
           {"limits: {memory: 256B}", "check the unit"},
           {"schema: 2", "reads schema 1"},
           {"compare: token", "did you mean 'tokens'?"},
           {"validator: g.pyy", "did you mean 'g.py'?"},
           {"tests: []", "at least one test"},
           {"tests: [input: 1]", "did you mean 'in'?"},
           {"tests: [{in: 1, generate: g.py}]", "only one of"},
           {"tests: [generate: 'g.py {sead}']", "did you mean '{seed}'?"},
           {"tests: [files: '*.in']", "no input file matches"},
           {"tests: [{in: 1, name: ../x}]", "cannot be a name"},
           {"tests: [{in: 1, name: a}, {in: 2, name: a}]", "two tests are named 'a'"},
           {"tests: [{in: 1, sample: true, points: 5}]", "samples carry no points"},
           {"tests: [{in: 1, sample: true, hidden: true}]", "cannot be hidden"},
           {"tests: [{in: 1, points: 100}, {in: 2}]", "leave nothing of 100"},
           {"tests: [{group: a, points: 9, tests: [{in: 1, points: 5}]}]", "add up to 5, not 9"},
           {"tests: [{generate: g.py, count: 20000}, {in: 1}]", "at most 20000 tests"}}) {
    const std::string error = native(yaml).error();
    CHECK_MESSAGE((error.starts_with("p/problem.yaml:") && has_text(error, part)), error);
  }
  CHECK(has_text(CourseFolder(CourseFolder::Files{{"problem.yaml", "tests: [in: 1]"}}).error(),
                 "has no answer"));
  CHECK(has_text(CourseFolder(CourseFolder::Files{{"problem.yml", ""}}).error(),
                 "rename this file to problem.yaml"));
}

TEST_CASE("a course changes, adds and restricts languages") {
  const CourseFolder folder(CourseFolder::Files{{"../course.yaml", R"(
only_languages: [cpp, lua]
languages:
  cpp: {add_flags: -DA='b c', time_factor: 2}
  lua: {extensions: LUA, tool: lua, run: "{tool} {main}"})"}});
  const auto languages = folder.course().languages;
  const Language& cpp = *language_of_file(languages, "a.cpp");
  CHECK(cpp.flags.back() == "-DA=b c");
  CHECK(cpp.flags.size() == cpp.default_flags.size() + 1);
  CHECK(cpp.time_factor == 2);
  CHECK(language_of_file(languages, "a.lua")->allowed);
  CHECK(!language_of_file(languages, "a.c")->allowed);
  folder.write({{"../course.yaml", "languages: {pyton: {time_factor: 2}}"}});
  CHECK(has_text(input_error_of([&] { folder.course(); }), "did you mean 'python'?"));
}

}  // namespace
}  // namespace judge
