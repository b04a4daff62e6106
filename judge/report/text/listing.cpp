#include "report/text/listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {

struct Listing::Line {
  std::size_t number = 0;
  std::string_view text;
  std::optional<std::size_t> mark;  ///< May equal the text's size.
  bool cut_left = false;
  bool cut_right = false;
  bool is_code = false;  ///< In code, a marked space does not make the other spaces visible.
  std::string_view beside_caret;
};

namespace {

constexpr std::string_view space_stand_in = "·";
constexpr std::string_view ellipsis_text = "...";
constexpr std::size_t narrowest_gutter = 5;

struct Glyph {
  std::string text;
  std::size_t width = 0;
  bool stands_in = false;
  bool marked = false;
};

/// Characters that a terminal shows as a plain space, or not at all.
bool is_blank_lookalike(char32_t code) {
  return code == 0xA0 || code == 0xAD || (code >= 0x2000 && code <= 0x200F) || code == 0x202F ||
         code == 0x2060 || code == 0x3000 || code == 0xFEFF;
}

Glyph glyph_of(std::string_view bytes, bool show_space) {
  const Character character = first_character(bytes);
  std::string text = escape_line(bytes);
  if (bytes == "\r") text = "\\r";
  if (bytes == " " && show_space) text = space_stand_in;
  if (character.valid && is_blank_lookalike(character.code)) {
    text = fmt::format("\\u{:04x}", static_cast<std::uint32_t>(character.code));
  }
  return {text, display_width(text), text != bytes};
}

/// Trailing spaces are made visible. So are all spaces of the line, if the first difference is a space.
std::vector<Glyph> glyphs_of(std::string_view text, std::optional<std::size_t> mark, bool is_whole,
                             bool is_code) {
  const bool marks_a_space = !is_code && mark && *mark < text.size() && text[*mark] == ' ';
  const std::size_t trailing = is_whole ? text.find_last_not_of(" \t\r") + 1 : text.size();
  std::vector<Glyph> glyphs;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t length = first_character(text.substr(at)).length;
    glyphs.push_back(glyph_of(text.substr(at, length), marks_a_space || at >= trailing));
    if (text.substr(0, at + 1).ends_with("##[")) glyphs.back() = {"\\x5b", 4};  // `##[` starts a CI command.
    glyphs.back().marked = mark && *mark >= at && *mark < at + length;
    at += length;
  }
  if (mark == text.size()) glyphs.push_back({"", 1, false, true});
  return glyphs;
}

/// The glyphs that fit, as [first, last): from the start if the mark is then in view, else around it.
std::pair<std::size_t, std::size_t> glyphs_in_view(const std::vector<Glyph>& glyphs, std::size_t room) {
  const auto fitting_from = [&](std::size_t first) {
    std::size_t last = first;
    for (std::size_t used = 0; last < glyphs.size() && used + glyphs[last].width <= room; ++last) {
      used += glyphs[last].width;
    }
    return last;
  };
  const std::size_t marked =
      std::find_if(glyphs.begin(), glyphs.end(), [](const Glyph& g) { return g.marked; }) - glyphs.begin();
  const std::size_t from_start = fitting_from(0);
  constexpr std::size_t context = 8;
  if (marked == glyphs.size() || from_start == glyphs.size() || marked + context < from_start) {
    return {0, from_start};
  }
  std::size_t first = marked;
  for (std::size_t used = 0; first > 0 && used < room / 2;) used += glyphs[--first].width;
  return {first, fitting_from(first)};
}

}  // namespace

std::string Listing::remark(std::string_view text) const {
  return std::string(gutter_ + 3, ' ') + style_.dim(text) + '\n';
}

std::string Listing::draw(const Line& line) {
  const auto glyphs = glyphs_of(line.text, line.mark, !line.cut_right, line.is_code);
  const std::size_t margins = gutter_ + 3 + 2 * ellipsis_text.size();
  const auto [first, last] =
      glyphs_in_view(glyphs, std::max<std::size_t>(style_.width, margins + 20) - margins);

  const std::string_view lead = line.cut_left || first > 0 ? ellipsis_text : "";
  std::string body = style_.dim(lead);
  std::string caret;
  std::size_t column = lead.size();
  for (std::size_t index = first; index < last; ++index) {
    const Glyph& glyph = glyphs[index];
    if (glyph.stands_in) (glyph.text == space_stand_in ? showed_space_ : showed_escape_) = true;
    if (glyph.marked) {
      const std::string arrows(std::max<std::size_t>(glyph.width, 1), '^');
      caret = fmt::format("{}{} {}{}{}\n", std::string(gutter_, ' '), style_.dim(" |"),
                          std::string(column, ' '), style_.red(arrows), style_.dim(line.beside_caret));
    }
    body += glyph.marked      ? style_.highlight(glyph.text)
            : glyph.stands_in ? style_.yellow(glyph.text)
                              : glyph.text;
    column += glyph.width;
  }
  if (line.cut_right || last < glyphs.size()) body += style_.dim(ellipsis_text);
  return fmt::format("{}{}{}\n{}", style_.dim(pad_left(std::to_string(line.number), gutter_) + " |"),
                     body.empty() ? "" : " ", body, caret);
}

std::string Listing::excerpt(const Excerpt& excerpt, std::size_t most_lines) {
  const std::string_view text = excerpt.text;
  auto lines = split(text, '\n');
  const std::size_t mark = std::min(excerpt.mark.value_or(0), text.size());
  const std::size_t marked_line = std::count(text.begin(), text.begin() + mark, '\n');
  const bool ends_at_mark = excerpt.mark && mark == text.size() && !excerpt.cut_at_end;
  const bool last_line_is_cut = excerpt.cut_at_end && !lines.back().empty();
  if (lines.back().empty() && !ends_at_mark) lines.pop_back();

  const std::size_t first = marked_line < most_lines - 1 ? 0 : marked_line - most_lines / 2;
  const std::size_t last = std::min(lines.size(), first + most_lines);
  gutter_ = std::max(narrowest_gutter, std::to_string(excerpt.first_line + last).size() + 2);
  if (text.empty() && excerpt.whole_size == 0) return remark("(nothing)");

  std::string listing;
  for (std::size_t index = first; index < last; ++index) {
    Line line{.number = excerpt.first_line + index, .text = lines[index]};
    line.cut_left = index == 0 && excerpt.first_column > 1;
    line.cut_right = index + 1 == lines.size() && last_line_is_cut;
    if (excerpt.mark && index == marked_line) line.mark = mark - (line.text.data() - text.data());
    if (line.mark == line.text.size() && line.text.size() < style_.width / 2) {
      line.beside_caret = ends_at_mark ? " it ends here" : " the line ends here";
    }
    listing += draw(line);
  }
  if (last < lines.size() || excerpt.cut_at_end) {
    listing += remark(fmt::format("... ({} in all)", format_size(excerpt.whole_size)));
  }
  return listing;
}

std::string Listing::source_line(std::string_view text, int line, int column) {
  gutter_ = std::max(narrowest_gutter, std::to_string(line).size() + 2);
  const std::string_view code = trim(text);
  const std::string untabbed = replace_all(code, "\t", " ");
  Line drawn{.number = static_cast<std::size_t>(line), .text = untabbed, .is_code = true};
  const auto offset = column - 1 - (code.data() - text.data());
  if (column > 0 && offset >= 0) drawn.mark = std::min<std::size_t>(offset, code.size());
  return draw(drawn);
}

std::string Listing::legend() const {
  std::vector<std::string> parts;
  if (showed_space_) parts.push_back(fmt::format("{} is a space", space_stand_in));
  if (showed_escape_) parts.emplace_back(R"(\t, \r, \x.. and \u.... are invisible characters)");
  return parts.empty() ? "" : "  " + style_.dim(join(parts, "; ")) + '\n';
}

}  // namespace judge
