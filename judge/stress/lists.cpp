#include "stress/lists.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"

namespace judge {
namespace {

using Items = std::vector<std::vector<InputSpan>>;

/// A line with more tokens than this is taken as data. Only its first token can be a count.
constexpr std::size_t widest_header = 6;
/// How many lines may stand between a count and what it counts, unless it is on the first line.
constexpr std::size_t header_reach = 3;
/// Limits the guesses for one input. Others get their turn once the input has become smaller.
constexpr std::size_t most_lists = 48;

std::size_t count_in(const InputToken& token) { return token.number.value_or(0) > 0 ? *token.number : 0; }

class ListGuesser {
 public:
  explicit ListGuesser(const TokenizedInput& input) : input_(input), lines_(input.line_count()) {}

  std::vector<InputList> guess() && {
    for (std::size_t line = 0; line < lines_ && !is_full(); ++line) add_counted_lines(line);
    if (lines_ > 1) lists_.push_back({records(0, lines_, 1)});
    for (std::size_t line = 0; line < lines_ && !is_full(); ++line) {
      add_columns(line, &ListGuesser::token_columns);
      add_columns(line, &ListGuesser::character_columns);
      add_uncounted(line);
    }
    return std::move(lists_);
  }

 private:
  using Columns = std::vector<InputSpan> (ListGuesser::*)(std::size_t) const;

  bool is_full() const { return lists_.size() >= most_lists; }
  std::size_t width(std::size_t line) const { return input_.line(line).size(); }

  std::vector<InputSpan> token_columns(std::size_t line) const {
    std::vector<InputSpan> spans;
    for (const auto& token : input_.line(line)) spans.push_back({token.span.begin, token.span.end + 1});
    return spans;
  }

  static std::vector<InputSpan> characters_of(const InputToken& token) {
    std::vector<InputSpan> spans;
    for (auto at = token.span.begin; at < token.span.end; ++at) spans.push_back({at, at + 1});
    return spans;
  }

  std::vector<InputSpan> character_columns(std::size_t line) const {
    return width(line) == 1 ? characters_of(input_.line(line).front()) : std::vector<InputSpan>();
  }

  static Items one_each(const std::vector<InputSpan>& spans) {
    return list_of(spans, [](InputSpan span) { return std::vector{span}; });
  }

  Items records(std::size_t first, std::size_t count, std::size_t length) const {
    Items items;
    for (auto line = first; items.size() < count; line += length) {
      items.push_back({input_.span_of_lines(line, line + length)});
    }
    return items;
  }

  /// Splits the rest of the input into records. Each has `extra` lines plus the number in `field` of its
  /// first line. Returns nothing unless exactly `count` records fill the rest.
  Items sized_records(std::size_t line, std::size_t count, std::size_t field, std::size_t extra) const {
    Items items;
    while (line < lines_ && field < width(line)) {
      const std::size_t end = line + extra + count_in(input_.line(line)[field]);
      if (end <= line || end > lines_) break;
      items.push_back({input_.span_of_lines(line, end)});
      line = end;
    }
    return line == lines_ && items.size() == count ? items : Items();
  }

  /// The numbers in the first `fields` tokens of these lines, if they are exactly 1..count or 0..count-1.
  std::vector<InputToken> labels_in(std::size_t first, std::size_t end, std::size_t fields,
                                    std::size_t count) const {
    std::vector<InputToken> labels;
    std::set<std::int64_t> values;
    for (auto line = first; line < end; ++line) {
      for (std::size_t field = 0; field < std::min(fields, width(line)); ++field) {
        const InputToken& token = input_.line(line)[field];
        if (!token.number) return {};
        labels.push_back(token);
        values.insert(*token.number);
      }
    }
    if (values.size() != count || (*values.begin() != 0 && *values.begin() != 1)) return {};
    return *values.rbegin() - *values.begin() + 1 == std::ssize(values) ? labels : std::vector<InputToken>();
  }

  void add(Items items, const InputToken& count, std::vector<InputToken> labels = {}) {
    if (items.empty()) return;
    if (!labels.empty()) lists_.push_back({items, {count}, std::move(labels)});
    lists_.push_back({std::move(items), {count}});
  }

  /// Whether these lines all have the same number of tokens, and a neighbouring line has not or the input
  /// ends.
  bool is_block(std::size_t first, std::size_t end) const {
    for (auto line = first + 1; line < end; ++line) {
      if (width(line) != width(first)) return false;
    }
    return end == lines_ || width(end) != width(first) || width(first - 1) != width(first);
  }

  void add_counted_lines(std::size_t header) {
    const bool is_like_the_last = header > 1 && width(header) == width(header - 1);
    if (width(header) > widest_header || is_like_the_last) return;
    const std::size_t next = header + 1;
    const std::size_t rest = lines_ - next;
    for (const InputToken& token : input_.line(header)) {
      const std::size_t count = count_in(token);
      if (count == 0 || count > rest + 1) continue;
      if (count <= rest && (header == 0 || is_block(next, next + count))) add(records(next, count, 1), token);
      if (count < rest && header == 0) add(records(lines_ - count, count, 1), token);
      if (count > 1) add_tree(next, count, token);
      if (header == 0) add_records(count, token);
    }
  }

  /// Guesses that the `count - 1` lines from `first` on are the edges of a tree.
  void add_tree(std::size_t first, std::size_t count, const InputToken& token) {
    const std::size_t end = first + count - 1;
    auto labels = labels_in(first, end, 2, count);
    if (!labels.empty() || (first == 1 && end == lines_)) {
      add(records(first, count - 1, 1), token, std::move(labels));
    }
  }

  /// Guesses that the first line gives a number of test cases, and that the other lines are those cases.
  void add_records(std::size_t count, const InputToken& token) {
    const std::size_t rest = lines_ - 1;
    if (rest > count && rest % count == 0) add(records(1, count, rest / count), token);
    for (std::size_t field = 0; field < widest_header; ++field) {
      for (std::size_t extra = 0; extra <= header_reach; ++extra) {
        add(sized_records(1, count, field, extra), token);
      }
    }
  }

  /// The numbers that could be the count of a list of `length` items on this line, the nearest first.
  std::vector<InputToken> counts_for(std::size_t line, std::size_t length) const {
    std::vector<InputToken> counts;
    for (std::size_t header = line; header-- > 0;) {
      if (line - header > header_reach) header = 0;
      if (width(header) > widest_header) continue;
      for (const InputToken& token : input_.line(header)) {
        if (count_in(token) == length) counts.push_back(token);
      }
    }
    return counts;
  }

  /// Guesses that this line is an array or a string, both on its own and as the first row of a table.
  void add_columns(std::size_t line, Columns columns_of) {
    const auto columns = (this->*columns_of)(line);
    const auto counts = counts_for(line, columns.size());
    if (columns.empty() || counts.empty()) return;
    // A header may happen to be as wide as the data below it.
    if (line > header_reach && columns.size() > 1 && (this->*columns_of)(line - 1).size() == columns.size()) {
      return;
    }

    Items table = one_each(columns);
    std::size_t end = line + 1;
    for (; end < lines_; ++end) {
      const auto row = (this->*columns_of)(end);
      if (row.size() != columns.size()) break;
      for (std::size_t column = 0; column < row.size(); ++column) table[column].push_back(row[column]);
    }
    for (const InputToken& count : counts) {
      if (end > line + 1) add(table, count, labels_in(line, end, columns.size(), columns.size()));
      if (end > line + 1 && end - line >= columns.size()) add(with_rows(table, line), count);
      add(one_each(columns), count, labels_in(line, line + 1, columns.size(), columns.size()));
    }
  }

  /// Adds row i to column i, because a square matrix must lose both together.
  Items with_rows(Items columns, std::size_t line) const {
    for (auto& column : columns) {
      column.push_back(input_.span_of_lines(line, line + 1));
      ++line;
    }
    return columns;
  }

  /// Guesses lists of tokens and of characters within one line, without looking for a count on earlier lines.
  void add_uncounted(std::size_t line) {
    const auto& tokens = input_.line(line);
    if (tokens.size() > 1) {
      const Items items = one_each(token_columns(line));
      if (count_in(tokens.front()) == tokens.size() - 1) {
        add({items.begin() + 1, items.end()}, tokens.front());
      }
      lists_.push_back({items});
    }
    for (const InputToken& token : tokens) {
      if (!token.number && token.span.size() > 1 && !is_full()) {
        lists_.push_back({one_each(characters_of(token))});
      }
    }
  }

  const TokenizedInput& input_;
  std::size_t lines_;
  std::vector<InputList> lists_;
};

}  // namespace

std::vector<InputList> guess_lists(const TokenizedInput& input) { return ListGuesser(input).guess(); }

std::string without_items(const TokenizedInput& input, const InputList& list, std::size_t first,
                          std::size_t end) {
  std::vector<InputEdit> edits;
  std::map<std::size_t, std::size_t> cuts;
  for (auto item = first; item < end; ++item) {
    for (const InputSpan span : list.items[item]) {
      edits.push_back({span, ""});
      cuts[span.begin] = std::max(cuts[span.begin], span.end);
    }
  }
  for (const InputToken& count : list.counts) {
    edits.push_back({count.span, std::to_string(count_in(count) - (end - first))});
  }

  std::vector<InputToken> kept;
  std::int64_t lowest = 1;
  for (const InputToken& label : list.labels) {
    if (label.number == 0) lowest = 0;
    const auto after = cuts.upper_bound(label.span.begin);
    if (after == cuts.begin() || std::prev(after)->second <= label.span.begin) kept.push_back(label);
  }
  for (auto& edit : renumbered(kept, lowest)) edits.push_back(std::move(edit));
  return input.edited(std::move(edits));
}

std::vector<InputEdit> renumbered(const std::vector<InputToken>& numbers, std::int64_t lowest) {
  std::map<std::optional<std::int64_t>, std::int64_t> ranks;
  for (const InputToken& token : numbers) ranks.emplace(token.number, 0);
  for (auto& [number, rank] : ranks) rank = lowest++;
  return list_of(numbers, [&](const InputToken& token) {
    return InputEdit{token.span, std::to_string(ranks[token.number])};
  });
}

}  // namespace judge
