#include "config/kattis/settings.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "config/native/test_list.hpp"
#include "grading/custom_grader.hpp"

namespace judge {
namespace {

using Aggregate = ScoreNode::Aggregate;
using CheckerScore = ScoreNode::CheckerScore;
using Passes = ScoreNode::Passes;

constexpr double usual_total = 100;

bool is_sample_node(const ScoreNode& node) {
  return node.name == "sample" || node.name.starts_with("sample/");
}

void score_pass_fail(bool is_kit, ScoreNode& node) {
  node.stops_at_failure = !is_sample_node(node);
  node.fixed_score = is_kit || is_sample_node(node) ? 0 : usual_total;
}

void apply_grader_flags(const Yaml& flags, ScoreNode& node, ScoreTree& tree) {
  const std::map<std::string, Aggregate> aggregates{
      {"sum", Aggregate::Sum}, {"avg", Aggregate::Average}, {"min", Aggregate::Min}, {"max", Aggregate::Max}};
  bool always = false;
  bool if_any = false;
  for (const auto& flag : flags.words()) {
    if (aggregates.contains(flag)) {
      node.aggregate = aggregates.at(flag);
    } else if (flag == "always_accept" || flag == "first_error" || flag == "worst_error") {
      always = flag == "always_accept";
    } else if (flag == "accept_if_any_accepted") {
      if_any = true;
    } else if (flag != "ignore_sample") {
      flags.fail(fmt::format("the default grader has no flag {}", in_quotes(flag)));
    } else if (node.parent < 0 && tree.size() > 1 && tree[1].name == "sample") {
      tree[1].counts = false;
    }
  }
  node.passes = always ? Passes::Always : if_any ? Passes::IfAnyPasses : Passes::IfAllPass;
}

double top_of_range(const std::optional<Yaml>& range) {
  if (!range) return unbounded_score;
  const auto ends = range->words();
  const auto top =
      ends.size() == 2 ? parse_number<double>(replace_all(ends[1], "+inf", "inf")) : std::nullopt;
  if (!top || std::isnan(*top)) range->fail("'range' needs two numbers, as in 0 100");
  return *top;
}

void attach_graders(const std::vector<TestSettings>& settings, const Course& course, Problem& problem) {
  std::shared_ptr<const Program> grader;
  for (std::size_t index = 0; index < settings.size(); ++index) {
    if (!has_custom_grader(settings[index])) continue;
    ScoreNode& node = problem.score_tree[index];
    // A grader may rely on getting every result, so it is not run on the part that a kit holds.
    if (problem.kit && problem.kit->hidden_tests > 0) {
      node.fixed_score = 0;
      continue;
    }
    if (!grader) grader = read_grader(*settings[index].inherited({"grading"}), problem, course);
    const auto flags = settings[index].inherited({"grader_flags"});
    node.grader = {grader, flags ? flags->words() : std::vector<std::string>()};
    // The grader may accept a group with failures, so they must not skip the tests of later groups.
    node.passes = Passes::Always;
    const auto on_reject = settings[index].inherited({"on_reject"});
    if (on_reject) node.stops_at_failure = on_reject->choice({"break", "continue"}) == "break";
  }
  if (!grader && !problem.kit && fs::exists(problem.folder / "graders")) {
    problem.warnings.push_back(display_path(problem.folder / "graders") +
                               " is not used, since no group says 'grading: custom'");
  }
}

void score_legacy(const PackageRules& rules, const TestSettings& settings, ScoreNode& node, ScoreTree& tree) {
  const auto number = [&](std::string_view key, double usual) {
    const auto value = settings.inherited({key});
    return value ? value->number(-most_points, most_points) : usual;
  };
  const auto on_reject = settings.inherited({"on_reject"});
  node.stops_at_failure = !on_reject || on_reject->choice({"break", "continue"}) == "break";
  node.accept_score = number("accept_score", 1);
  node.reject_score = number("reject_score", 0);
  node.max_score = top_of_range(settings.inherited({"range"}));
  if (rules.validator_scores || (!rules.is_legacy && rules.output_validator)) {
    node.checker_score = CheckerScore::Points;
    if (!is_sample_node(node)) node.most_for_test = node.max_score;
  }
  const auto flags = settings.inherited({"grader_flags"});
  if (flags && !has_custom_grader(settings)) apply_grader_flags(*flags, node, tree);
}

/// A draft had these keys under `scoring`, with other names.
std::optional<Yaml> scoring_key(const TestSettings& settings, std::string_view name,
                                std::string_view draft_name) {
  if (const auto draft = settings.own("scoring"); draft && given(*draft, draft_name)) {
    return draft->at(draft_name);
  }
  return settings.own(name);
}

void read_prerequisites(const Yaml& names, int index, ScoreTree& tree) {
  for (const auto& name : names.one_or_more()) {
    const int other = static_cast<int>(std::ranges::find(tree, name.text(), &ScoreNode::name) - tree.begin());
    if (other < index && !is_inside(tree, index, other) && tree[other].passes == Passes::IfAllPass) {
      tree[index].prerequisites.push_back(other);
    } else if (name.text() != "sample") {
      name.fail(fmt::format("{} must be 'sample' or an earlier pass-fail group, such as secret/group1",
                            in_quotes(name.text())));
    }
  }
}

void score_2025(const TestSettings& settings, int index, Problem& problem) {
  ScoreTree& tree = problem.score_tree;
  ScoreNode& node = tree[index];
  node.passes = node.parent < 0 ? Passes::Always : Passes::IfAllPass;
  node.max_score = unbounded_score;
  if (node.parent < 0 || is_sample_node(node)) return;
  const bool is_secret = node.name == "secret";
  if (const auto most = scoring_key(settings, "max_score", "score")) {
    if (most->text() != "unbounded") node.max_score = most->number(0, most_points);
  } else if (is_secret) {
    node.max_score = usual_total;
  }
  const auto stated = scoring_key(settings, "score_aggregation", "aggregation");
  const std::string mode = stated      ? stated->choice({"pass-fail", "sum", "min"})
                           : is_secret ? "sum"
                                       : "pass-fail";
  if (std::isinf(node.max_score) && (mode == "pass-fail" || std::isfinite(tree[node.parent].max_score))) {
    throw InputError(display_path(problem.folder / "data" / node.name / "test_group.yaml"), 1, 1,
                     "this group needs a number as its 'max_score'");
  }
  node.stops_at_failure = mode != "sum";
  node.aggregate = mode == "min" ? Aggregate::Min : Aggregate::Sum;
  if (mode == "sum") node.passes = Passes::Always;
  if (mode == "pass-fail") node.fixed_score = node.max_score;
  const auto is_member = [&](const TestCase& test) { return is_inside(tree, test.group, index); };
  const auto sharers = mode == "sum" ? std::ranges::count_if(problem.tests, is_member) : 1;
  node.most_for_test = node.max_score / static_cast<double>(sharers);
  const bool is_bounded = std::isfinite(node.most_for_test);
  if (mode != "pass-fail") node.checker_score = is_bounded ? CheckerScore::Points : CheckerScore::Required;
  node.accept_score = is_bounded ? node.most_for_test : 0;
  if (const auto names = scoring_key(settings, "require_pass", "require_pass")) {
    read_prerequisites(*names, index, tree);
  }
}

/// Lowers each node's stated maximum to what its parts can reach. Subgroups are done before their parents.
void derive_maxima(bool checker_sets_maximum, Problem& problem) {
  ScoreTree& tree = problem.score_tree;
  std::vector<std::vector<double>> parts(tree.size());
  for (const auto& test : problem.tests) {
    const ScoreNode& node = tree[test.group];
    const bool asks_checker = checker_sets_maximum && node.checker_score != CheckerScore::Ignored;
    parts[test.group].push_back(asks_checker ? node.most_for_test : node.accept_score.value_or(0));
  }
  for (std::size_t index = tree.size(); index-- > 0;) {
    ScoreNode& node = tree[index];
    const double reachable = node.grader ? unbounded_score : aggregate_scores(node.aggregate, parts[index]);
    node.max_score = node.fixed_score.value_or(std::min(node.max_score, reachable));
    if (node.parent >= 0 && node.counts) parts[node.parent].push_back(node.max_score);
  }
}

/// A test's points only tell a kit's users what the hidden tests are worth.
void spread_points(Problem& problem) {
  std::vector<double> counts(problem.score_tree.size());
  for (const auto& test : problem.tests) ++counts[test.group];
  for (auto& test : problem.tests) {
    const ScoreNode& node = problem.score_tree[test.group];
    test.points = is_sample_node(node) ? 0 : node.max_score / counts[test.group];
  }
}

void bound_maxima(Problem& problem) {
  auto& tree = problem.score_tree;
  if (std::isinf(tree.front().max_score) && !graders_set_maxima(problem)) {
    problem.warnings.push_back(display_path(problem.folder) +
                               ": its scores have no upper bound; 100 is shown as the maximum");
  }
  for (auto& node : tree) {
    if (std::isinf(node.max_score)) {
      node.max_score = node.parent < 0 ? usual_total : tree[node.parent].max_score;
    }
  }
}

/// Whether a group says how it is scored in the way of the format's newer versions.
bool has_newer_scoring(const TestSettings& settings) {
  return settings.own("max_score") || settings.own("score_aggregation") || settings.own("require_pass") ||
         settings.own("scoring");
}

}  // namespace

bool has_custom_grader(const TestSettings& settings) {
  const auto grading = settings.inherited({"grading"});
  return grading && grading->choice({"default", "custom"}) == "custom";
}

bool has_legacy_scoring(const TestSettings& settings) {
  return settings.inherited({"on_reject", "grader_flags", "accept_score", "reject_score", "range"}) ||
         has_custom_grader(settings);
}

void apply_package_scoring(const PackageRules& rules, const std::vector<TestSettings>& settings,
                           const Course& course, Problem& problem) {
  auto& tree = problem.score_tree;
  const bool has_newer = std::any_of(settings.begin(), settings.end(), has_newer_scoring);
  const bool has_legacy = std::any_of(settings.begin(), settings.end(), has_legacy_scoring);
  if (rules.scoring && has_newer && has_legacy) {
    throw InputError(
        display_path(problem.folder / "data") +
        ": the groups mix legacy scoring keys, such as 'grader_flags', with newer ones, such as 'max_score'");
  }
  const bool is_legacy = has_legacy || (rules.is_legacy && !has_newer);
  for (ScoreNode& node : tree) {
    node.passes = Passes::IfAllPass;
    node.counts_samples = true;
    node.accept_score = 0;
    node.checker_score = CheckerScore::Ignored;
  }
  for (std::size_t index = 0; index < tree.size(); ++index) {
    if (!rules.scoring) {
      score_pass_fail(problem.kit.has_value(), tree[index]);
    } else if (is_legacy) {
      score_legacy(rules, settings[index], tree[index], tree);
    } else {
      score_2025(settings[index], static_cast<int>(index), problem);
    }
    const bool states_total = tree[index].name == "secret" && rules.scoring && !is_legacy;
    if (states_total && std::isfinite(tree[index].max_score)) problem.intended_score = tree[index].max_score;
  }
  attach_graders(settings, course, problem);
  derive_maxima(rules.validator_scores || !is_legacy, problem);
  bound_maxima(problem);
  spread_points(problem);
}

}  // namespace judge
