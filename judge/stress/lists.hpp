#pragma once

#include <vector>

#include "stress/layout.hpp"

namespace judge {

/// A guess that some pieces of an input form a list: lines, records, tokens, columns or characters.
/// A wrong guess costs only time, since the validator refuses what comes of it.
struct List {
  std::vector<std::vector<Span>> items;
  std::vector<Token> counts;  ///< Numbers that fall by one for each item that goes.
  std::vector<Token> labels;  ///< Numbers that must stay 1..n or 0..n-1, as in a permutation or a tree.
};

/// The likeliest first.
std::vector<List> guess_lists(const Layout& layout);

/// The input without the items from `first` up to `end`, with counts and labels kept in step.
std::string without_items(const Layout& layout, const List& list, std::size_t first, std::size_t end);

/// Edits that replace each of these numbers by `lowest` plus its rank among them.
std::vector<Edit> renumbered(const std::vector<Token>& numbers, std::int64_t lowest);

}  // namespace judge
