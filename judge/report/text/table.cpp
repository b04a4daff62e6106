#include "report/text/table.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

constexpr std::string_view gap = "  ";

std::string block(const Column& names, std::span<const Column> columns, const Style& style) {
  std::string text;
  for (std::size_t row = 0; row < names.cells.size(); ++row) {
    text += names.show(row, style);
    for (const auto& column : columns) text.append(gap).append(column.show(row, style));
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

/// `Name (id)` in at most `width` columns.
std::string student_label(const std::string& id, const std::string& name, std::size_t width) {
  const bool id_adds_to_name = id != name && !id.ends_with("-" + name);
  const std::string suffix = id_adds_to_name ? " (" + clipped(id, width / 2) + ")" : "";
  return clipped(name, width - display_width(suffix)) + suffix;
}

}  // namespace

void Column::add(std::string text, std::optional<Verdict> colour) {
  width = std::max(width, display_width(text));
  cells.push_back({std::move(text), colour});
}

std::string Column::show(std::size_t row, const Style& style) const {
  const Cell& cell = cells[row];
  const std::string padded = aligns_right ? pad_left(cell.text, width) : pad_right(cell.text, width);
  if (row == 0) return style.bold(padded);
  return cell.colour ? style.by_verdict(*cell.colour, padded) : padded;
}

std::string clipped(std::string_view raw, std::size_t width) {
  std::string text = escape_line(raw);
  const std::string whole = text;
  for (std::size_t bytes = std::min(whole.size(), 4 * width); display_width(text) > width && bytes > 0;) {
    text = shorten(whole, --bytes);
  }
  return text;
}

std::size_t width_of(std::span<const Column> columns) {
  std::size_t width = 0;
  for (const auto& column : columns) width += gap.size() + column.width;
  return width;
}

std::string table_text(const std::vector<RowLabel>& rows, std::span<const Column> columns, std::size_t parts,
                       const Style& style) {
  const std::size_t width = std::max(style.width, 2 * narrowest_name);
  const bool fits = width_of(columns) + narrowest_name <= width;
  const std::size_t name_width = fits ? width - width_of(columns) : std::max(width / 3, narrowest_name);
  Column names;
  names.add("Student");
  for (const auto& [id, name] : rows) names.add(student_label(id, name, name_width));
  const auto next_end = [&](std::size_t end) { return end < parts ? end + 1 : columns.size(); };
  std::vector<std::string> blocks;
  for (std::size_t first = 0, end = 0; first < columns.size(); first = end) {
    end = next_end(first);
    while (end < columns.size() &&
           names.width + width_of(columns.subspan(first, next_end(end) - first)) <= width) {
      end = next_end(end);
    }
    blocks.push_back(block(names, columns.subspan(first, end - first), style));
  }
  return join(blocks, "\n");
}

}  // namespace judge
