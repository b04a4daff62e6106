#pragma once

#include <termios.h>

#include <chrono>
#include <optional>
#include <string>

#include "base/descriptor.hpp"

namespace play24 {

using Clock = std::chrono::steady_clock;

struct Entry {
  enum Kind { line, time_out, quit };

  Kind kind;
  std::string text;
};

// Reads lines against a deadline. At a terminal it takes the keys one by one, and draws the countdown and
// what has been typed. While a Keyboard exists, Ctrl-C and other terminating signals are returned as `quit`.
class Keyboard {
 public:
  Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard();

  Entry read_line(Clock::time_point deadline);

  // Drops the rest of an answer that a time-out interrupted, so that it does not spoil the next hand too.
  void let_typing_end();

 private:
  // Nothing when the time is up or the input has ended.
  std::optional<char> read_byte(Clock::time_point deadline);

  void draw(const std::string& typed, std::chrono::seconds left) const;

  judge::Descriptor signals_;
  std::optional<termios> saved_terminal_;
  char last_byte_ = '\n';
  bool ended_ = false;
};

}  // namespace play24
