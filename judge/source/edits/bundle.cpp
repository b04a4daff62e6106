#include "source/edits/bundle.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "source/edits/outline.hpp"

namespace judge {
namespace {

// It includes nothing, since a header's names could clash with the program's own.
constexpr std::string_view c_switch_reader = R"(
extern char* judge_variable(const char*) __asm__("getenv");
static int judge_edit;
__attribute__((constructor(101))) static void judge_read_edit(void) {
  const char* digits = judge_variable("JUDGE_EDIT");
  while (digits && *digits) judge_edit = judge_edit * 10 + *digits++ - '0';
}
)";

/// Labels must be unique, some calls must come first, and a constant expression cannot read the switch.
bool can_repeat(const Outline& outline, TokenSpan body) {
  std::size_t first = body.first;
  while (first > 0 && !outline.is_any(first - 1, "; { }")) --first;
  for (std::size_t at = first; at < body.last; ++at) {
    if (outline.is_any(at, at < body.first ? "constexpr consteval" : "goto")) return false;
  }
  return !outline.is_any(body.first + 1, "this super") || !outline.is_any(body.first + 2, "(");
}

}  // namespace

std::string bundle_switch(std::size_t edit) { return fmt::format("JUDGE_EDIT={}", edit + 1); }

Bundler::Bundler(std::string text, Family family) : text_(std::move(text)), family_(family) {
  if (!is_c_or_cpp(family) && family != Family::Java) return;
  const Outline outline(text_, family);
  const Code& code = outline.code();
  std::size_t first = 0;
  while (first < outline.size() &&
         (outline.role(first) == Outline::Role::Fixed || code.is(first - 2, "define"))) {
    ++first;
  }
  code_start_ = code[first].offset;
  for (const TokenSpan body : outline.bodies()) {
    if (body.first >= first && can_repeat(outline, body)) {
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
  if (family_ != Family::Java) add(c_switch_reader);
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
      add(family_ == Family::Java
              ? fmt::format(R"(if ("{}".equals(System.getenv("JUDGE_EDIT"))) )", index + 1)
              : fmt::format("if (judge_edit == {}) ", index + 1));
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
