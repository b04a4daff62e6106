#include <fmt/format.h>
#include <fnmatch.h>

#include "base/text.hpp"
#include "config/kattis/package.hpp"
#include "config/kattis/rules.hpp"
#include "config/known_submissions.hpp"
#include "config/native/test_list.hpp"
#include "config/programs.hpp"

namespace judge {
namespace {

/// The format has four verdicts. Its systems count too much output as either WA or RTE.
std::vector<Verdict> our_verdicts(const std::vector<std::string>& codes) {
  std::vector<Verdict> verdicts;
  for (const auto& code : codes) {
    verdicts.push_back(parse_verdict(code).value_or(Verdict::RE));
    if (code == "RTE") verdicts.push_back(Verdict::MLE);
  }
  if (contains(codes, "WA") || contains(codes, "RTE")) verdicts.push_back(Verdict::OLE);
  return verdicts;
}

std::optional<ExpectedResult> folder_rule(const std::string& folder, const Problem& problem) {
  const auto rule = [](const std::vector<std::string>& permitted, const std::vector<std::string>& required) {
    return ExpectedResult{.permitted = our_verdicts(permitted), .required = our_verdicts(required)};
  };
  const bool strict = problem.package->is_2025;
  if (folder == "accepted") return rule({"AC"}, {});
  if (folder == "rejected") return rule({}, {"WA", "TLE", "RTE"});
  if (folder == "wrong_answer") return rule({"AC", "WA"}, {"WA"});
  if (folder == "time_limit_exceeded") {
    return strict ? rule({"AC", "TLE"}, {"TLE"}) : rule({"AC", "WA", "TLE"}, {"TLE"});
  }
  if (folder == "run_time_error") return strict ? rule({"AC", "RTE"}, {"RTE"}) : rule({}, {"RTE"});
  if (folder == "brute_force") return rule({"AC", "TLE", "RTE"}, {"TLE", "RTE"});
  if (folder != "partially_accepted") return std::nullopt;
  constexpr double smallest_step = 0.01;
  return ExpectedResult{.score = ScoreRange{smallest_step, problem.max_score() - smallest_step}};
}

std::vector<Verdict> read_verdicts(const Yaml& list) {
  const auto code_of = [](const Yaml& item) { return item.choice({"AC", "WA", "TLE", "RTE"}); };
  return our_verdicts(list_of(list.one_or_more(), code_of));
}

void refine_expectation(const Yaml& map, ExpectedResult& expectation) {
  if (const auto list = given(map, "permitted")) expectation.permitted = read_verdicts(*list);
  if (const auto list = given(map, "required")) expectation.required = read_verdicts(*list);
  if (const auto score = given(map, "score")) {
    const auto ends = score->one_or_more();
    if (ends.empty() || ends.size() > 2) score->fail("'score' needs a number, or the least and the most");
    expectation.score = {ends.front().number(0, most_points), ends.back().number(0, most_points)};
  }
}

bool forbids_time_out(const ExpectedResult& expectation) {
  return expectation.tests.empty() && !expectation.permitted.empty() &&
         !contains(expectation.permitted, Verdict::TLE);
}

bool covers_any(const Yaml& pattern, const std::vector<std::string>& names) {
  return std::ranges::any_of(names, [&](const auto& name) { return pattern_covers(pattern.text(), name); });
}

class ExampleReader {
 public:
  ExampleReader(const Problem& problem, const Course& course)
      : problem_(problem),
        course_(course),
        rules_(Yaml::read_if_present(problem.folder / "submissions/submissions.yaml")) {}

  KnownSubmissions read() && {
    for (const auto& folder : visible_entries(problem_.folder / "submissions")) {
      for (const auto& path : visible_entries(folder)) {
        if (path.filename() != "__pycache__") known_.submissions.push_back(read_example(path));
      }
    }
    const auto names = list_of(known_.submissions, &KnownSubmission::name);
    for (const auto& [pattern, rule] : rules_.entries()) {
      if (!covers_any(pattern, names)) warn(pattern, "matches no submission");
    }
    return std::move(known_);
  }

 private:
  KnownSubmission read_example(const fs::path& path) {
    const std::string folder = path.parent_path().filename().string();
    KnownSubmission example;
    example.name = folder + "/" + path.filename().string();
    example.path = path;
    example.program = read_package_program(path, problem_, course_);
    example.program->entry.clear();  // An included file may be the one to start.
    example.why_skipped = why_not_runnable(*example.program, course_);
    example.runs_every_test = problem_.package->is_2025;
    if (const auto rule = folder_rule(folder, problem_)) example.expectations.push_back(*rule);
    std::optional<bool> sets_limit;
    for (const auto& [pattern, rule] : rules_.entries()) {
      if (rule.is_null() || !pattern_covers(pattern.text(), example.name)) continue;
      apply_rule(rule, pattern.text() == folder, example);
      if (const auto use = given(rule, "use_for_time_limit"); use && use->text() != "true") {
        sets_limit = use->text() == "lower";
      }
    }
    const auto& expectations = example.expectations;
    example.sets_time_limit = sets_limit.value_or(
        problem_.package->is_2025 ? std::any_of(expectations.begin(), expectations.end(), forbids_time_out)
                                  : folder == "accepted");
    if (expectations.empty() && example.why_skipped.empty()) {
      example.why_skipped = fmt::format("the folder {} states no verdict", in_quotes(folder));
    }
    return example;
  }

  void apply_rule(const Yaml& rule, bool replaces_default, KnownSubmission& example) {
    if (given(rule, "permitted") || given(rule, "required") || given(rule, "score")) {
      if (!replaces_default || example.expectations.empty()) example.expectations.emplace_back();
      refine_expectation(rule, replaces_default ? example.expectations.front() : example.expectations.back());
      example.runs_every_test = true;
    }
    for (const auto& [key, value] : rule.entries()) {
      const std::string& name = key.text();
      if (name == "entrypoint") {
        set_entry(value.text(), *example.program);
      } else if (name == "language") {
        check_language(value.text(), example);
      } else if (name == "message") {
        warn(key, "is not checked");
      } else if (!contains(std::vector<std::string>{"permitted", "required", "score", "authors",
                                                    "model_solution", "use_for_time_limit"},
                           name)) {
        apply_test_rule(key, value, example);
      }
    }
  }

  void apply_test_rule(const Yaml& pattern, const Yaml& rule, KnownSubmission& example) {
    if (!covers_any(pattern, list_of(problem_.tests, &TestCase::name))) {
      pattern.fail(
          fmt::format("{} is no key of this file, and matches no test or group", in_quotes(pattern.text())));
    }
    rule.allow_keys({"permitted", "required", "score", "message", "use_for_time_limit"});
    for (const auto& [key, value] : rule.entries()) {
      if (key.text() == "message" || key.text() == "use_for_time_limit") {
        warn(key, "has no effect on a part of the tests");
      }
    }
    ExpectedResult& expectation = example.expectations.emplace_back();
    expectation.tests = pattern.text();
    refine_expectation(rule, expectation);
    example.runs_every_test = true;
  }

  static void set_entry(const std::string& entry, Program& program) {
    for (const auto& file : program.files) {
      if (file.name == entry || fs::path(file.name).stem() == entry) program.entry = file.name;
    }
  }

  void check_language(const std::string& code, KnownSubmission& example) const {
    const auto is_in_it = [&](const SourceFile& file) {
      const Language* language = language_of_file(course_.languages, file.name);
      return language != nullptr && language->id == language_of_code(code);
    };
    if (std::none_of(example.program->files.begin(), example.program->files.end(), is_in_it)) {
      example.why_skipped = fmt::format("the course has no language {} for its files", in_quotes(code));
    }
  }

  void warn(const Yaml& key, std::string_view complaint) {
    const std::string warning = fmt::format("{}: {} {}", key.position(), in_quotes(key.text()), complaint);
    add_once(known_.warnings, warning);
  }

  const Problem& problem_;
  const Course& course_;
  Yaml rules_;
  KnownSubmissions known_;
};

/// Writes out the innermost `{a,b}` first. A pattern with too many alternatives is cut short.
std::vector<std::string> expand_braces(const std::string& pattern) {
  constexpr std::size_t most_expansions = 10'000;
  std::vector<std::string> waiting{pattern};
  std::vector<std::string> plain;
  for (std::size_t steps = 0; !waiting.empty() && steps < most_expansions; ++steps) {
    const std::string text = std::move(waiting.back());
    waiting.pop_back();
    const auto close = text.find('}');
    const auto open = text.rfind('{', close);
    if (close == std::string::npos || open == std::string::npos) {
      plain.push_back(text);
      continue;
    }
    for (const auto choice : split(std::string_view(text).substr(open + 1, close - open - 1), ',')) {
      waiting.push_back(text.substr(0, open).append(trim(choice)).append(text, close + 1));
    }
  }
  return plain;
}

}  // namespace

KnownSubmissions read_examples(const Problem& problem, const Course& course) {
  return ExampleReader(problem, course).read();
}

bool pattern_covers(const std::string& pattern, const std::string& path) {
  const auto plain = expand_braces(pattern);
  return std::any_of(plain.begin(), plain.end(), [&](const std::string& one) {
    return ::fnmatch(one.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0;
  });
}

}  // namespace judge
