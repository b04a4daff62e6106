#pragma once

#include <vector>

#include "stress/tokens.hpp"

namespace judge {

/// A guess that some pieces of an input form a list: lines, records, tokens, columns or characters.
/// A wrong guess costs only time, since the validator refuses what comes of it.
struct InputList {
  std::vector<std::vector<InputSpan>> items;
  std::vector<InputToken> counts;  ///< Numbers that fall by one for each item that goes.
  std::vector<InputToken> labels;  ///< Numbers that must stay 1..n or 0..n-1, as in a permutation or a tree.
};

/// The likeliest first.
std::vector<InputList> guess_lists(const TokenizedInput& input);

/// The input without the items from `first` up to `end`, with counts and labels kept in step.
std::string without_items(const TokenizedInput& input, const InputList& list, std::size_t first,
                          std::size_t end);

/// Edits that replace each of these numbers by `lowest` plus its rank among them.
std::vector<InputEdit> renumbered(const std::vector<InputToken>& numbers, std::int64_t lowest);

}  // namespace judge
