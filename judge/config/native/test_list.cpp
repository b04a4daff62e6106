#include "config/native/test_list.hpp"

#include <fmt/format.h>

#include <cstring>
#include <set>
#include <utility>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/native/answer_files.hpp"
#include "config/native/entry_keys.hpp"
#include "config/native/output_rules.hpp"
#include "config/native/points.hpp"
#include "config/programs.hpp"
#include "kinds/text_answers.hpp"
#include "source/decoding.hpp"

namespace judge {
namespace {

/// Names become file names, in `judge generate`.
const std::string& checked_name(const Yaml& value) {
  constexpr std::size_t longest_name = 200;
  const std::string& name = value.text();
  if (name.empty() || name.size() > longest_name || name.starts_with('.') || has_text(name, "/") ||
      escape_line(name) != name) {
    value.fail(
        fmt::format("{} cannot be a name; use a short one with no / and no dot first", in_quotes(name)));
  }
  return name;
}

std::string test_number(std::size_t number, std::size_t count) {
  return fmt::format("{:0{}}", number, std::max<std::size_t>(2, std::to_string(count).size()));
}

/// This formula must never change: it decides the data of every generated test.
std::uint32_t derived_seed(std::uint64_t seed, std::string_view group, const Command& command,
                           std::int64_t repeat) {
  const std::string digest =
      Hasher().add(seed).add(group).add(command.program->label).add(command.arguments).add(repeat).digest();
  return std::stoul(digest.substr(0, 8), nullptr, 16) & 0x7FFFFFFF;
}

std::vector<fs::path> matching_inputs(const fs::path& folder, const Yaml& pattern) {
  auto paths = glob_paths((fs::path(glob_escaped(folder)) / pattern.text()).string());
  std::erase_if(paths, [](const fs::path& path) { return is_answer_file(path) || fs::is_directory(path); });
  if (paths.empty()) {
    pattern.fail(fmt::format("no input file matches {}; paths start from this file's folder",
                             in_quotes(pattern.text())));
  }
  std::ranges::stable_sort(paths, [](auto& a, auto& b) { return ::strverscmp(a.c_str(), b.c_str()) < 0; });
  return paths;
}

class TestListReader {
 public:
  TestListReader(ProgramTable& programs, Problem& problem, const EngineFor& engine_for)
      : programs_(programs), problem_(problem), engine_for_(engine_for) {}

  void read(const Yaml& list) {
    const TestCase model{.step = problem_.default_step};
    std::vector<DraftTest> drafts = read_list(list, model);
    share_points(drafts, problem_.intended_score.value_or(100), list);
    std::set<std::string> names;
    for (auto& [test, entry, has_points, is_weight] : drafts) {
      if (!names.insert(test.name).second) {
        entry.fail(
            fmt::format("two tests are named {}; rename one, or put it in a group", in_quotes(test.name)));
      }
      if (!states_all_answers(test.step) && !problem_.reference) {
        if (!test.step.rules->interactor) {
          entry.fail(fmt::format("the test {} has no answer; give it one, or name a 'reference'",
                                 in_quotes(test.name)));
        }
        test.step.expect.front().answer = Blob();
      }
      problem_.add_test(std::move(test));
    }
    share_builds(problem_);
    // A kit's folders hold only what was left of them when it was packed.
    if (!problem_.kit) withhold_secret_files(problem_.tests, list_of(drafts, &DraftTest::entry));
    join_unit_cases(problem_);
    // In an all-or-nothing group, each passed test scores all of the points, and the lowest score counts.
    for (ScoreNode& node : problem_.score_tree) {
      if (node.aggregate == ScoreNode::Aggregate::Min) node.accept_score = node.max_score;
    }
  }

 private:
  /// An entry's own keys replace what it inherits from its group.
  TestCase refined(TestCase model, const Yaml& entry) const {
    const auto says = [&](std::string_view key) { return entry.find(key) && entry.at(key).flag(); };
    if (says("sample") && says("hidden")) entry.fail("a sample cannot be hidden; remove one of the two");
    model.sample = entry.find("sample") ? says("sample") : model.sample && !says("hidden");
    model.hidden = entry.find("hidden") ? says("hidden") : model.hidden && !says("sample");
    if (entry.find("gate")) model.gate = says("gate");
    if (const auto text = entry.find("description")) model.description = escape_controls(trim(text->text()));
    if (const auto text = entry.find("hint")) model.hint = escape_controls(trim(text->text()));
    apply_output_rules(entry, programs_, model.step);
    if (const auto arguments = entry.find("arguments")) model.step.run.arguments = arguments->words();
    if (const auto files = entry.find("extra_files")) read_extra_files(*files, model.step);
    return model;
  }

  /// A map says under which path each file or folder is put.
  void read_extra_files(const Yaml& value, Step& step) const {
    step.made_of.named = value.is_map() ? std::vector<fs::path>() : programs_.paths(value);
    if (!value.is_map()) {
      step.run.files = read_files(step.made_of.named);
      return;
    }
    step.run.files.clear();
    for (const auto& [name, source] : value.entries()) {
      const fs::path place = path_in_working_folder(name);
      const auto paths = programs_.paths(source);
      std::ranges::copy(paths, std::back_inserter(step.made_of.named));
      const bool is_one_file = paths.size() == 1 && !fs::is_directory(paths.front()) && place.has_filename();
      for (SourceFile& file : read_files(paths)) {
        file.name = is_one_file ? place : place / file.name;
        step.run.files.push_back(std::move(file));
      }
    }
  }

  std::vector<DraftTest> read_list(const Yaml& list, const TestCase& model) {
    const int group = model.group;
    std::vector<DraftTest> drafts;
    for (const auto& entry : list.items()) {
      if (entry.is_text()) entry.fail("a test needs a key; write it as {in: \"1 2\"}");
      const bool is_group = entry.find("group") || entry.find("tests");
      if (is_group && group > 0) entry.fail("a group cannot hold another group; put them side by side");
      auto more = is_group ? read_group(entry, model) : read_entry(entry, model);
      apply_points(entry, more);
      std::move(more.begin(), more.end(), std::back_inserter(drafts));
    }
    if (drafts.empty() && (group > 0 || !problem_.kit)) list.fail("'tests' needs at least one test");
    name_tests(drafts, group);
    return drafts;
  }

  void name_tests(std::vector<DraftTest>& drafts, int group) const {
    std::vector<TestCase*> members;
    for (auto& draft : drafts) {
      if (draft.test.group == group) members.push_back(&draft.test);
    }
    for (std::size_t index = 0; index < members.size(); ++index) {
      std::string& name = members[index]->name;
      if (name.empty()) name = test_number(index + 1, members.size());
      if (group > 0) name = problem_.score_tree[group].name + "/" + name;
    }
  }

  std::vector<DraftTest> read_group(const Yaml& entry, TestCase model) {
    entry.allow_keys({"group", "tests", "points", "score", "hidden", "sample", "compare", "interactor",
                      "arguments", "extra_files", "gate", "description", "hint"});
    ScoreNode group{.name = checked_name(entry.at("group")), .parent = 0};
    if (!group_names_.insert(group.name).second) {
      entry.at("group").fail(fmt::format("two groups are named {}; rename one", in_quotes(group.name)));
    }
    const auto score = entry.find("score");
    if (score && score->choice({"each", "all"}) == "all") {
      group.aggregate = ScoreNode::Aggregate::Min;
      group.passes = ScoreNode::Passes::IfAllPass;
      group.stops_at_failure = true;
    }
    model.group = static_cast<int>(problem_.score_tree.size());
    problem_.score_tree.push_back(group);
    return read_list(entry.at("tests"), refined(std::move(model), entry));
  }

  std::vector<DraftTest> read_entry(const Yaml& entry, const TestCase& inherited) {
    check_entry_keys(entry);
    const TestCase model = refined(inherited, entry);
    auto tests = entry.find("generate") ? generated_tests(entry, model)
                 : entry.find("files")  ? stored_tests(entry, model)
                                        : inline_test(entry, model);
    const auto paths = [this](const Yaml& value) { return programs_.paths(value); };
    const TestEntry item{entry,
                         problem_,
                         paths,
                         [&](const Yaml& value) { return read_files(paths(value)); },
                         programs_.languages(),
                         engine_for_};
    if (count_ += tests.size(); count_ > most_tests) {
      entry.fail(fmt::format("a problem may have at most {} tests", most_tests));
    }
    const auto kinds = kinds_of(entry);
    std::vector<DraftTest> drafts;
    for (auto& test : tests) {
      if (const auto name = entry.find("name")) {
        const std::string suffix =
            test.name.empty() ? test_number(drafts.size() + 1, tests.size()) : test.name;
        test.name = checked_name(*name) + (tests.size() > 1 ? "-" + suffix : "");
      }
      for (const TestKind* kind : kinds) kind->read(item, test.step);
      if (const SourceFile* file = test_file_of(test)) require_known_encoding({*file}, programs_.languages());
      if (test.step.manual) place_manual_test(entry, test);
      drafts.push_back({std::move(test), entry});
    }
    for (const TestKind* kind : kinds) {
      if (kind->find_tests == nullptr) continue;
      if (drafts.size() > 1) entry.at("files").fail("the cases of this item share one input; name one file");
      if (auto found = kind->find_tests(item, drafts.front().test)) return placed(entry, std::move(*found));
    }
    return drafts;
  }

  /// Puts the tests that were found for an item into its group, or into one of their own.
  std::vector<DraftTest> placed(const Yaml& entry, FoundTests found) {
    const auto name = entry.find("name");
    const bool is_grouped = found.tests.front().test.group > 0;
    std::string prefix = name ? checked_name(*name) + "-" : "";
    if (!is_grouped) {
      problem_.score_tree.push_back({.name = name ? name->text() : escape_line(found.group), .parent = 0});
      const std::string& group = problem_.score_tree.back().name;
      if (!group_names_.insert(group).second) {
        entry.fail(fmt::format("two groups are named {}; give this item a 'name'", in_quotes(group)));
      }
      prefix = group + "/";
    }
    std::vector<DraftTest> drafts;
    for (const FoundTest& one : found.left_out) problem_.left_out_cases.push_back(prefix + one.test.name);
    for (auto& [test, has_points, is_weight, id] : found.tests) {
      test.name.insert(0, prefix);
      if (!is_grouped) test.group = static_cast<int>(problem_.score_tree.size()) - 1;
      drafts.push_back({std::move(test), entry, has_points, is_weight});
    }
    return drafts;
  }

  void place_manual_test(const Yaml& entry, TestCase& test) const {
    if (test.name.empty()) test.name = checked_name(entry.at("manual"));
    if (test.gate) entry.fail("a manual test never fails, so it cannot be in a group that is a gate");
    if (problem_.score_tree[test.group].stops_at_failure) {
      entry.fail("a manual test has points of its own, so it cannot be in a group with 'score: all'");
    }
  }

  std::vector<TestCase> inline_test(const Yaml& entry, TestCase test) const {
    test.step.run.has_input = entry.find("in").has_value();
    if (test.step.run.has_input) {
      test.step.run.input = inline_data(entry.at("in"));
    } else {
      test.step.run.validators.clear();
    }
    AnswerFiles answers(entry, problem_.folder);
    answers.apply(test.step);
    answers.check_all_used();
    // Without a reference, a test of the exit code, standard error or files has no expected output.
    const bool tests_something_else = entry.find("exit") || entry.find("err") || entry.find("output_files");
    const bool has_output =
        entry.find("out") || entry.find("call") || entry.find("suite") || test.step.expect.front().answer;
    if (tests_something_else && !has_output && !problem_.reference && !test.step.rules->interactor) {
      ignore_output(test.step);
    }
    return {std::move(test)};
  }

  std::vector<TestCase> stored_tests(const Yaml& entry, const TestCase& model) const {
    const Yaml patterns = entry.at("files");
    AnswerFiles answers(entry, problem_.folder);

    std::vector<TestCase> tests;
    for (const auto& pattern : patterns.one_or_more()) {
      for (const auto& path : matching_inputs(problem_.folder, pattern)) {
        TestCase& test = tests.emplace_back(model);
        test.name = escape_line(path.stem().string());
        test.step.run.input = answers.data_of(path);
        test.step.made_of.inputs.push_back(path.lexically_normal());
        answers.apply(test.step, pattern.text(), path);
        auto& stated = test.step.expect.front().answer;
        if (const auto answer = stated ? std::nullopt : answers.beside(path)) {
          stated = answers.data_of(*answer);
          test.step.made_of.answers.push_back(answer->lexically_normal());
        }
        if (stated) check_pattern(test.step, *stated, pattern);
      }
    }
    if (tests.empty()) patterns.fail("name at least one file here");
    answers.check_all_used();
    return tests;
  }

  std::vector<TestCase> generated_tests(const Yaml& entry, const TestCase& model) const {
    const Command command = programs_.command(entry.at("generate"), {"{seed}"});
    const std::int64_t count = entry.find("count") ? entry.at("count").integer(1, most_tests) : 1;
    const std::string group = model.group > 0 ? problem_.score_tree[model.group].name : "";
    std::vector<TestCase> tests;
    for (std::int64_t repeat = 0; repeat < count; ++repeat) {
      const std::string seed = std::to_string(derived_seed(problem_.seed, group, command, repeat));
      Command filled = command;
      for (auto& argument : filled.arguments) argument = replace_all(argument, "{seed}", seed);
      tests.emplace_back(model).step.run.generator = std::move(filled);
    }
    return tests;
  }

  ProgramTable& programs_;
  Problem& problem_;
  const EngineFor& engine_for_;
  std::set<std::string> group_names_;
  std::size_t count_ = 0;
};

}  // namespace

void read_tests(const Yaml& list, ProgramTable& programs, Problem& problem, const EngineFor& engine_for) {
  TestListReader(programs, problem, engine_for).read(list);
}

fs::path checked_test_file(const fs::path& path) {
  std::error_code error;
  const Bytes size = fs::file_size(path, error);
  if (error) throw InputError(fmt::format("cannot read {}: {}", display_path(path), error.message()));
  if (size > largest_test_file) {
    throw InputError(fmt::format("{} is larger than {}, the most that a test file may hold",
                                 display_path(path), format_size(largest_test_file)));
  }
  return path.lexically_normal();
}

}  // namespace judge
