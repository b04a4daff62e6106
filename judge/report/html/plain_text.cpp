#include "report/html/plain_text.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge {
namespace {

std::string without_entities(std::string_view html) {
  std::string text(html);
  for (const auto& [entity, character] :
       {std::pair{"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&amp;", "&"}}) {
    text = replace_all(text, entity, character);
  }
  return text;
}

class PlainText {
 public:
  void add_text(std::string_view html) {
    if (html.empty()) return;
    if (in_listing_ && text_.ends_with('\n')) text_ += "    ";
    text_ += without_entities(html);
  }

  /// `tag` is what stands between `<` and `>`.
  void add_tag(std::string_view tag) {
    const std::string_view name = tag.substr(0, tag.find(' '));
    const auto is_one_of = [&](std::string_view names) { return contains(split_words(names), name); };
    if (in_listing_) return add_listing_tag(name);
    if (is_one_of("section h4 table details")) {
      end_line();
      if (!text_.empty() && !text_.ends_with("\n\n")) text_ += '\n';
    } else if (is_one_of("/p p /div /tr /header /h1 /h3 /h4 /figcaption /summary /pre /li /blockquote /dd")) {
      end_line();
    } else if (is_one_of("/td /th /h2 /dt") || (name == "span" && !text_.ends_with(' '))) {
      text_ += "  ";
    } else if (tag.starts_with("div class=\"listing")) {
      end_line();
      in_listing_ = true;
    }
  }

  std::string finish() && {
    end_line();
    return std::move(text_);
  }

 private:
  /// A listing keeps its empty lines and final spaces, which may be the very mistake.
  void add_listing_tag(std::string_view name) {
    if (name == "div") in_line_ = true;
    if (name != "/div") return;
    if (in_line_ || !text_.ends_with('\n')) text_ += '\n';
    in_listing_ = std::exchange(in_line_, false);
  }

  void end_line() {
    while (text_.ends_with(' ')) text_.pop_back();
    if (!text_.empty() && !text_.ends_with('\n')) text_ += '\n';
  }

  std::string text_;
  bool in_listing_ = false;
  bool in_line_ = false;
};

}  // namespace

std::string plain_text_of(std::string_view page) {
  PlainText text;
  // All text in a page is escaped, so every `<` opens a tag.
  for (std::size_t at = page.find("<body"); at < page.size();) {
    const std::size_t end = std::min(page.find('>', at), page.size());
    const std::string_view tag = page.substr(at + 1, end - at - 1);
    if (tag.starts_with("details class=\"source\"")) {
      at = page.find("</details>", end);
      continue;
    }
    text.add_tag(tag);
    at = page.find('<', end);
    if (at != std::string_view::npos) text.add_text(page.substr(end + 1, at - end - 1));
  }
  return std::move(text).finish();
}

}  // namespace judge
