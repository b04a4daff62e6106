#pragma once

#include <string>

namespace play24 {

// The line editing that a terminal normally provides. Backspace, Ctrl-U and Ctrl-W edit the line, and arrow
// and function keys are ignored.
class LineEditor {
 public:
  void press(char key) {
    if (is_in_escape(key)) return;
    if (key == '\x7F' || key == '\b') {
      erase_character();
    } else if (key == control('U')) {
      text_.clear();
    } else if (key == control('W')) {
      text_.erase(text_.find_last_of(' ', text_.find_last_not_of(' ')) + 1);
    } else if ((key == '\t' || static_cast<unsigned char>(key) >= ' ') && text_.size() < longest) {
      text_ += key == '\t' ? ' ' : key;
    }
  }

  const std::string& text() const { return text_; }

  static constexpr char control(char letter) { return static_cast<char>(letter - '@'); }

 private:
  static constexpr std::size_t longest = 1 << 20;

  // An arrow or function key sends ESC, then `[` or `O`, then parameters, and ends with a letter or `~`.
  bool is_in_escape(char key) {
    const Escape before = escape_;
    if (key == '\x1B') {
      escape_ = Escape::started;
    } else if (before == Escape::started) {
      escape_ = key == '[' || key == 'O' ? Escape::parameters : Escape::none;
    } else if (before == Escape::parameters && key >= '@') {
      escape_ = Escape::none;
    }
    return escape_ != Escape::none || before == Escape::parameters;
  }

  void erase_character() {
    while (text_.size() > 1 && (text_.back() & 0xC0) == 0x80) text_.pop_back();
    if (!text_.empty()) text_.pop_back();
  }

  enum class Escape { none, started, parameters };

  Escape escape_ = Escape::none;
  std::string text_;
};

}  // namespace play24
