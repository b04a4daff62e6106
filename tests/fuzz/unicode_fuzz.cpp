// Sources:

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "insist.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  using fuzzing::insist;
  const std::string_view text = fuzzing::text_of(data, size);

  const std::string shown = escape_controls(text);
  insist(is_utf8(shown) && escape_controls(shown) == shown);
  insist(std::none_of(shown.begin(), shown.end(),
                      [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; }));
  insist(!has_text(escape_line(text), "\n"));
  insist(display_width(text) <= 2 * size);
  insist(is_utf8(decode_text(text)));
  // The C library's decoder is a second opinion.
  if (is_utf8(text)) insist(to_utf8(text, "UTF-8") == text && is_utf8(shorten(text, size / 2)));

  const bool is_clean =
      is_utf8(text) && !has_text(text, "\r") && !has_text(text, {"\0", 1}) && !text.starts_with(utf8_bom);
  if (is_clean) insist(normalize_text(std::string(utf8_bom) + replace_all(text, "\n", "\r\n")) == text);
  insist(clean_test_data(std::string(text)).view().starts_with(normalize_text(text)));
  return 0;
}
