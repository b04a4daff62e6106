#include "source/edits/bundle.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "source/outline.hpp"

namespace judge {
namespace {

/// Labels must be unique, some calls must come first, and a constant expression cannot read the switch.
bool can_repeat(const Outline& outline, const Function& function) {
  const TokenSpan body = function.body;
  for (std::size_t at = function.heading; at < body.last; ++at) {
    if (outline.is_any(at, at < body.first ? "constexpr consteval" : "goto")) return false;
  }
  return !outline.is_any(body.first + 1, "this super") || !outline.is_any(body.first + 2, "(");
}

}  // namespace

std::string bundle_switch(std::size_t edit) { return fmt::format("JUDGE_EDIT={}", edit + 1); }

Bundler::Bundler(std::string text, const LanguageSupport& support)
    : text_(std::move(text)), rules_(&syntax_of(support).edits) {
  if (rules_->switch_condition.empty()) return;
  const Outline code(text_, support);
  std::size_t first = 0;
  while (first < code.size() && (code.role(first) == Role::Fixed || code.is(first - 2, "define"))) {
    ++first;
  }
  code_start_ = code[first].offset;
  for (const Function& function : code.functions()) {
    const TokenSpan body = function.body;
    if (function.is_outermost && body.first >= first && can_repeat(code, function)) {
      bodies_.push_back({code[body.first].offset, code[body.last].offset + 1});
    }
  }
}

std::optional<std::size_t> Bundler::cost(const Edit& edit) const {
  const auto body = std::ranges::find_if(bodies_, [&](const Body& one) { return one.holds(edit); });
  return body == bodies_.end() ? std::nullopt : std::optional(body->end - body->start);
}

EditBundle Bundler::bundle(const std::vector<const Edit*>& edits) const {
  EditBundle made{.lines = std::vector<std::pair<int, int>>(edits.size())};
  int line = 1;
  const auto add = [&](std::string_view part) {
    made.text += part;
    line += static_cast<int>(std::ranges::count(part, '\n'));
  };
  const std::string_view text = text_;
  add(text.substr(0, code_start_));
  add(rules_->switch_prelude);
  std::size_t done = code_start_;
  for (const Body& body : bodies_) {
    const std::string_view original = text.substr(body.start, body.end - body.start);
    add(text.substr(done, body.start - done));
    add("{\n");
    for (std::size_t index = 0; index < edits.size(); ++index) {
      if (edits[index] == nullptr || !body.holds(*edits[index])) continue;
      Edit within = *edits[index];
      within.offset -= body.start;
      made.lines[index].first = line;
      add(fmt::format("if ({}) ", replace_all(rules_->switch_condition, "{}", std::to_string(index + 1))));
      add(with_edit(original, within));
      made.lines[index].second = line;
      add(" else\n");
    }
    add(original);
    add("}");
    done = body.end;
  }
  add(text.substr(done));
  return made;
}

}  // namespace judge
