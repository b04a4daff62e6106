#include "grading/skip_rule.hpp"

#include "base/text.hpp"

namespace judge {

void SkipRule::record(std::size_t test, Verdict verdict) {
  const TestCase& failed = problem_.tests[test];
  // A JE says nothing about the submission, so the other tests still count.
  if (!is_failure(verdict) || verdict == Verdict::JE) return;
  if (!failed.sample || problem_.score_tree[failed.group].counts_samples) fail_part(failed.group, test + 1);
}

/// A test or a subgroup has failed, and the group's next part starts at `next_test`.
void SkipRule::fail_part(int group, std::size_t next_test) {
  const ScoreNode& node = problem_.score_tree[group];
  if (node.stops_at_failure) skip_from(group, next_test);
  if (node.passes == ScoreNode::Passes::IfAllPass) fail_group(group);
}

/// A subgroup that is skipped has failed too, so it does not matter whether its tests happened to run.
void SkipRule::skip_from(int group, std::size_t first_test) {
  const ScoreTree& tree = problem_.score_tree;
  for (std::size_t test = first_test; test < skipped_.size(); ++test) {
    const int inner = problem_.tests[test].group;
    if (!is_inside(tree, inner, group)) continue;
    skipped_[test] = !problem_.tests[test].gate;  // A gate can still change the score.
    for (int skipped = inner; skipped != group; skipped = tree[skipped].parent) fail_group(skipped);
  }
}

void SkipRule::fail_group(int group) {
  if (failed_groups_[group]) return;
  failed_groups_[group] = true;
  const ScoreTree& tree = problem_.score_tree;
  for (int other = group + 1; other < std::ssize(tree); ++other) {
    if (!contains(tree[other].prerequisites, group)) continue;
    skip_from(other, 0);
    fail_group(other);
  }
  if (tree[group].parent < 0 || !tree[group].counts) return;
  std::size_t end = skipped_.size();
  while (end > 0 && !is_inside(tree, problem_.tests[end - 1].group, group)) --end;
  fail_part(tree[group].parent, end);
}

}  // namespace judge
