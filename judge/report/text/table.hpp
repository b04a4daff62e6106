#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "report/text/style.hpp"

// A terminal table with a row for each student.

namespace judge {

constexpr std::size_t narrowest_name = 20;

struct Column {
  struct Cell {
    std::string text;
    std::optional<Verdict> colour;
  };

  std::vector<Cell> cells;  ///< The heading first.
  bool aligns_right = false;
  std::size_t width = 0;

  void add(std::string text, std::optional<Verdict> colour = {});
  std::string show(std::size_t row, const Style& style) const;
};

/// The student whom a row is about.
struct RowLabel {
  std::string id;
  std::string name;
};

/// Escapes the text, and cuts it to at most `width` columns.
std::string clipped(std::string_view raw, std::size_t width);

/// The columns' total width, with the gap before each.
std::size_t width_of(std::span<const Column> columns);

/// A table that is too wide is broken into blocks, each with the names. It may break after any of its first
/// `parts` columns, but not between the totals that follow.
std::string table_text(const std::vector<RowLabel>& rows, std::span<const Column> columns, std::size_t parts,
                       const Style& style);

}  // namespace judge
