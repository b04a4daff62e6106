#include "source/edits/edits.hpp"

#include <fmt/format.h>

#include <set>
#include <tuple>

#include "base/text.hpp"
#include "source/edits/edit_list.hpp"

namespace judge {
namespace {

std::string on_one_short_line(std::string_view code) {
  constexpr std::size_t longest = 160;
  return shorten(
      join(list_of(split_lines(trim(code)), [](auto line) { return std::string(trim(line)); }), " "),
      longest);
}

}  // namespace

std::vector<Edit> small_edits(std::string_view text, const LanguageSupport& support) {
  constexpr Bytes longest_source = 64 * KiB;
  if (text.size() > longest_source) return {};
  const Outline outline(text, support);
  EditList list(outline);
  add_expression_edits(outline, list);
  add_operand_edits(outline, list);
  const auto own_statement_edits = outline.syntax->edits.of_statements;
  (own_statement_edits != nullptr ? own_statement_edits : add_statement_edits)(outline, list);
  std::ranges::stable_sort(list.edits, {},
                           [](const Edit& edit) { return std::pair(edit.rarity, edit.offset); });

  std::set<std::tuple<std::size_t, std::size_t, std::string>> seen;
  std::vector<Edit> edits;
  for (Edit& edit : list.edits) {
    if (text.substr(edit.offset, edit.length) == edit.replacement) continue;
    if (seen.emplace(edit.offset, edit.length, edit.replacement).second) edits.push_back(std::move(edit));
  }
  return edits;
}

std::string with_edit(std::string_view text, const Edit& edit) {
  return std::string(text).replace(edit.offset, edit.length, edit.replacement);
}

std::string describe_edit(std::string_view text, const Edit& edit) {
  const std::string_view old = text.substr(edit.offset, edit.length);
  if (edit.replacement == ";" || edit.replacement == "pass") {
    return fmt::format("`{}` is removed", on_one_short_line(old));
  }
  if (on_one_short_line(old) == on_one_short_line(edit.replacement) &&
      edit.offset == start_of_line(text, edit.offset)) {
    return fmt::format("`{}` is indented {}", on_one_short_line(old),
                       edit.replacement.size() > old.size() ? "more" : "less");
  }
  // A few words on either side show which place on the line is meant.
  constexpr std::ptrdiff_t context = 3;
  const std::size_t line_start = start_of_line(text, edit.offset);
  const std::size_t end = edit.offset + edit.length;
  const std::string_view head = text.substr(line_start, edit.offset - line_start);
  const std::string_view tail = text.substr(end, text.find('\n', end) - end);
  const auto before = split_words(head);
  const auto after = split_words(tail);
  const std::string_view left =
      std::ssize(before) > context ? head.substr(before.end()[-context].data() - head.data()) : head;
  const std::string_view right =
      std::ssize(after) > context ? tail.substr(0, after[context].data() - tail.data()) : tail;
  return fmt::format("`{}` becomes `{}`", on_one_short_line(fmt::format("{}{}{}", left, old, right)),
                     on_one_short_line(fmt::format("{}{}{}", left, edit.replacement, right)));
}

}  // namespace judge
