#include "diagnosis/story.hpp"

#include <algorithm>

#include "diagnosis/wording.hpp"

namespace judge {
namespace {

bool only_shows_the_fault(const Finding& finding) {
  return finding.message.is(finding::printed_last) || finding.message.kind == finding::returning_line;
}

}  // namespace

std::vector<Finding> as_one_story(std::vector<Finding> findings) {
  std::stable_partition(findings.begin(), findings.end(), std::not_fn(only_shows_the_fault));
  std::vector<Finding> story;
  for (Finding& next : findings) {
    const auto earlier = std::ranges::find_if(story, [&](const Finding& told) {
      return told.line == next.line && told.file == next.file &&
             (next.line > 0 || told.message == next.message);
    });
    if (earlier == story.end()) {
      story.push_back(std::move(next));
    } else if (!only_shows_the_fault(next) && earlier->message != next.message) {
      earlier->message = earlier->message.within(finding::with_more, {{"more", next.message.text}});
    }
  }
  return story;
}

}  // namespace judge
