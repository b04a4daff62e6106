#pragma once

#include <vector>

#include "stress/tokens.hpp"

namespace judge {

/// A guess that some pieces of an input form a list: lines, records, tokens, columns or characters. A wrong
/// guess only costs time, because the validator rejects the inputs that it leads to.
struct InputList {
  std::vector<std::vector<InputSpan>> items;
  std::vector<InputToken> counts;  ///< Numbers to lower by one for each item that is removed.
  std::vector<InputToken> labels;  ///< Numbers that must stay 1..n or 0..n-1, as in a permutation or a tree.
};

/// Returns the guesses, the most likely first.
std::vector<InputList> guess_lists(const TokenizedInput& input);

/// The input without the items from `first` up to `end`, with counts and labels adjusted to match.
std::string without_items(const TokenizedInput& input, const InputList& list, std::size_t first,
                          std::size_t end);

/// Edits that replace each of these numbers by `lowest` plus its rank among them.
std::vector<InputEdit> renumbered(const std::vector<InputToken>& numbers, std::int64_t lowest);

}  // namespace judge
