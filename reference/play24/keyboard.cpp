#include "keyboard.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "line_editor.hpp"

namespace play24 {
namespace {

using namespace std::chrono_literals;

// The signals stay blocked until the program ends, so that a second Ctrl-C cannot lose the score.
judge::Descriptor catch_ending_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) sigaddset(&signals, signal);
  ::sigprocmask(SIG_BLOCK, &signals, nullptr);
  return judge::Descriptor(judge::checked(::signalfd(-1, &signals, SFD_CLOEXEC), "watch for Ctrl-C"));
}

bool has_input_waiting() {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return ::poll(&input, 1, 0) > 0;
}

// Keeps only the end of a text that is too wide, because a line that wraps cannot be redrawn in place.
std::string fit_to_terminal(std::string_view text, std::size_t columns_taken) {
  winsize size{};
  const std::size_t columns =
      ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
  text.remove_prefix(text.size() - std::min(text.size(), 4 * columns));
  while (!text.empty() && columns_taken + judge::display_width(judge::escape_line(text)) >= columns) {
    text.remove_prefix(judge::first_character(text).length);
  }
  return judge::escape_line(text);
}

}  // namespace

Keyboard::Keyboard() : signals_(catch_ending_signals()) {
  termios settings{};
  if (::isatty(STDOUT_FILENO) == 0 || ::tcgetattr(STDIN_FILENO, &settings) != 0) return;
  saved_terminal_ = settings;
  settings.c_lflag &= ~(ICANON | ECHO);
  settings.c_cc[VMIN] = 1;
  settings.c_cc[VTIME] = 0;
  // Ctrl-Z is turned off: while the game was suspended, the clock would run on and the shell would undo these
  // settings.
  settings.c_cc[VSUSP] = _POSIX_VDISABLE;
  ::tcsetattr(STDIN_FILENO, TCSANOW, &settings);
}

Keyboard::~Keyboard() {
  // Flushing keeps a half-typed answer from reaching the shell.
  if (saved_terminal_) ::tcsetattr(STDIN_FILENO, TCSAFLUSH, &*saved_terminal_);
}

Entry Keyboard::read_line(Clock::time_point deadline) {
  LineEditor editor;
  std::optional<Entry::Kind> result;
  std::chrono::seconds left{};
  while (!result) {
    left = std::max(0s, std::chrono::ceil<std::chrono::seconds>(deadline - Clock::now()));
    if (saved_terminal_ && !has_input_waiting()) draw(editor.text(), left);
    const auto key = left > 0s ? read_byte(deadline - (left - 1s)) : std::nullopt;
    if (ended_ || (key == LineEditor::control('D') && editor.text().empty())) {
      result = Entry::quit;
    } else if (key == '\n') {
      result = Entry::line;
    } else if (key) {
      editor.press(*key);
    } else if (left == 0s) {
      result = Entry::time_out;
    }
  }
  if (saved_terminal_) {
    draw(editor.text(), left);
    judge::write_all(STDOUT_FILENO, "\n");
  }
  return {*result, editor.text()};
}

void Keyboard::let_typing_end() {
  if (!saved_terminal_) return;
  const Clock::time_point latest = Clock::now() + 4s;
  while (Clock::now() < latest && read_byte(Clock::now() + 1s).value_or('\n') != '\n') {
  }
}

std::optional<char> Keyboard::read_byte(Clock::time_point deadline) {
  const auto wait = std::max(0ms, std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()));
  pollfd sources[] = {{signals_.get(), POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}};
  if (ended_ || ::poll(sources, 2, static_cast<int>(wait.count())) <= 0) return std::nullopt;
  char byte = 0;
  if (sources[0].revents == 0 && ::read(STDIN_FILENO, &byte, 1) == 1) {
    last_byte_ = byte;
    return byte;
  }
  // A file of answers need not end in a newline.
  if (sources[0].revents == 0 && !saved_terminal_ && std::exchange(last_byte_, '\n') != '\n') return '\n';
  ended_ = true;
  return std::nullopt;
}

void Keyboard::draw(const std::string& typed, std::chrono::seconds left) const {
  const std::string prompt = fmt::format("[{:2}s] > ", left.count());
  judge::write_all(STDOUT_FILENO, "\r" + prompt + fit_to_terminal(typed, prompt.size()) + "\x1B[K");
}

}  // namespace play24
