#include "stress/shrink.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <unordered_set>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "stress/lists.hpp"

namespace judge {
namespace {

/// If a list is split into more pieces than this, only the first and the last are tried. A list that has
/// stayed so long probably needs its length to cause the failure.
constexpr std::size_t most_pieces = 64;
constexpr std::size_t most_number_pieces = 8;
/// A number is first replaced by each value up to this. Larger values are found by bisection.
constexpr std::int64_t small_number = 10;
constexpr std::int64_t large_number = 1000;

/// Candidates are built on demand, because those of a large input would not all fit in memory.
using Candidate = std::function<std::string()>;

/// The bounds of `pieces` nearly equal parts of `size` items, the last part first.
std::vector<InputSpan> pieces_of(std::size_t size, std::size_t pieces) {
  pieces = std::min(pieces, size);
  std::vector<InputSpan> parts;
  for (std::size_t piece = pieces; piece-- > 0;) {
    if (pieces <= most_pieces || piece == 0 || piece == pieces - 1) {
      parts.push_back({size * piece / pieces, size * (piece + 1) / pieces});
    }
  }
  return parts;
}

std::vector<InputEdit> all_set_to(const std::vector<InputToken>& tokens, std::int64_t value) {
  return list_of(tokens, [&](const InputToken& token) {
    return InputEdit{token.span, std::to_string(value)};
  });
}

class Shrinker {
 public:
  Shrinker(std::string input, const ShrinkOracle& oracle)
      : oracle_(oracle), best_(std::move(input)), input_(best_) {}

  std::string shrink() && {
    for (std::string before; before != best_ && !oracle_.must_stop();) {
      before = best_;
      while (cut_a_piece()) {
      }
      while (lower_many_numbers()) {
      }
      lower_each_number();
      if (before == best_) lower_equal_numbers();
    }
    return std::move(best_);
  }

 private:
  /// Finds the first candidate that still fails, keeps it as the best input, and returns its index.
  std::optional<std::size_t> adopt_first(const std::vector<Candidate>& candidates) {
    for (std::size_t next = 0; next < candidates.size() && !oracle_.must_stop();) {
      std::vector<std::string> batch;
      std::vector<std::size_t> indices;
      for (; next < candidates.size() && batch.size() < oracle_.batch; ++next) {
        std::string text = candidates[next]();
        if (!is_simpler(text, best_) || refused_.contains(digest_of(text))) continue;
        batch.push_back(std::move(text));
        indices.push_back(next);
      }
      const auto found = oracle_.first_failing(batch);
      for (std::size_t index = 0; index < found.value_or(batch.size()); ++index) {
        refused_.insert(digest_of(batch[index]));
      }
      if (found) {
        best_ = std::move(batch[*found]);
        input_ = TokenizedInput(best_);
        return indices[*found];
      }
    }
    return std::nullopt;
  }

  /// Tries large pieces of every list before small pieces of any, so that a wrongly guessed list wastes
  /// little time.
  bool cut_a_piece() {
    const auto lists = guess_lists(input_);
    for (std::size_t pieces = 2;; pieces *= 2) {
      std::vector<Candidate> candidates;
      for (const InputList& list : lists) {
        if (list.items.size() <= pieces / 2 && pieces > 2) continue;
        for (const InputSpan part : pieces_of(list.items.size(), pieces)) {
          candidates.emplace_back(
              [this, &list, part] { return without_items(input_, list, part.begin, part.end); });
        }
      }
      if (candidates.empty()) return false;
      if (adopt_first(candidates)) return true;
    }
  }

  std::vector<InputToken> numbers(std::size_t first_line = 0) const {
    std::vector<InputToken> found;
    for (auto line = first_line; line < input_.line_count(); ++line) {
      for (const InputToken& token : input_.line(line)) {
        if (token.number) found.push_back(token);
      }
    }
    return found;
  }

  Candidate after(std::vector<InputEdit> edits) const {
    return [this, edits = std::move(edits)] { return input_.edited(edits); };
  }

  /// The first line is left alone, as it most often holds counts.
  bool lower_many_numbers() {
    const auto data = numbers(1);
    if (data.size() < 2) return false;
    std::vector<Candidate> candidates{after(renumbered(data, 1))};
    for (std::size_t pieces = 1; pieces <= most_number_pieces && pieces * 2 < data.size(); pieces *= 2) {
      for (const InputSpan part : pieces_of(data.size(), pieces)) {
        const std::vector<InputToken> run(data.begin() + part.begin, data.begin() + part.end);
        for (const int value : {0, 1}) candidates.push_back(after(all_set_to(run, value)));
      }
    }
    return adopt_first(candidates).has_value();
  }

  /// Moves the numbers at these places in `numbers()`, which are equal, toward zero together.
  void lower(const std::vector<std::size_t>& places) {
    const auto adopt_value = [&](const std::vector<std::int64_t>& values) {
      const auto all = numbers();
      const auto tokens = list_of(places, [&](std::size_t place) { return all[place]; });
      return adopt_first(
          list_of(values, [&](std::int64_t value) { return after(all_set_to(tokens, value)); }));
    };

    std::int64_t value = numbers()[places.front()].number.value_or(0);
    std::vector<std::int64_t> values;
    for (std::int64_t small = 0; small <= std::min(small_number, std::abs(value)); ++small) {
      values.push_back(small);
      if (value < 0 && small > 0) values.push_back(-small);
    }
    if (adopt_value(values)) return;

    if (std::abs(value) > large_number) {
      // If none of these values fails, the number is at a threshold, as in an overflow, and bisection would
      // not lower it.
      const std::int64_t sign = value < 0 ? -1 : 1;
      values = {value / 2, value - sign, value - 2 * sign};
      const auto found = adopt_value(values);
      if (!found) return;
      value = values[*found];
    }
    for (std::int64_t step = value / 2; step != 0;) {
      values.clear();
      for (auto part = step; part != 0; part /= 2) values.push_back(value - part);
      const auto found = adopt_value(values);
      if (!found) return;
      step = value - values[*found];
      value = values[*found];
      if (std::abs(step) > std::abs(value / 2)) step = value / 2;
    }
  }

  void lower_each_number() {
    const auto all = numbers();
    for (std::size_t place = 0; place < all.size() && !oracle_.must_stop(); ++place) {
      if (all[place].number != 0) lower({place});
    }
  }

  /// Lowers equal numbers together, in case the failure needs them to stay equal.
  void lower_equal_numbers() {
    const auto all = numbers();
    std::map<std::optional<std::int64_t>, std::vector<std::size_t>> places_of;
    for (std::size_t place = 0; place < all.size(); ++place) places_of[all[place].number].push_back(place);
    for (const auto& [value, places] : places_of) {
      if (places.size() > 1 && !oracle_.must_stop()) lower(places);
    }
  }

  const ShrinkOracle& oracle_;
  std::string best_;
  TokenizedInput input_;
  std::unordered_set<std::string> refused_;
};

}  // namespace

bool is_simpler(std::string_view input, std::string_view than) {
  return input.size() != than.size() ? input.size() < than.size() : input < than;
}

std::string shrink_text(std::string input, const ShrinkOracle& oracle) {
  return Shrinker(std::move(input), oracle).shrink();
}

}  // namespace judge
