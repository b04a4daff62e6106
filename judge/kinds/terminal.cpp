#include "kinds/terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

/// Drops carriage returns, and the sequences that set colours and move the cursor.
std::string without_terminal_codes(std::string_view shown) {
  std::string text;
  for (std::size_t at = 0; at < shown.size(); ++at) {
    if (shown.substr(at).starts_with("\x1b[")) {
      at += 2;
      while (at < shown.size() && shown[at] >= ' ' && shown[at] < '@') ++at;
    } else if (shown[at] != '\r') {
      text += shown[at];
    }
  }
  return text;
}

termios settings_of(const Descriptor& terminal) {
  termios settings{};
  checked(::tcgetattr(terminal.get(), &settings), "read a terminal's settings");
  return settings;
}

}  // namespace

TerminalRun::TerminalRun(Runner& runner, RunRequest request) : runner_(runner), request_(std::move(request)) {
  constexpr int flags = O_RDWR | O_NOCTTY | O_CLOEXEC;
  // Unlike openpty, these calls cannot leak a descriptor to a process that another thread starts.
  ours_ = Descriptor(checked(::posix_openpt(flags | O_NONBLOCK), "open a pseudo-terminal"));
  checked(::unlockpt(ours_.get()), "unlock a pseudo-terminal");
  its_ = Descriptor(checked(::ioctl(ours_.get(), TIOCGPTPEER, flags), "open a pseudo-terminal's other end"));
  // Without an echo, what is typed can never be taken for what the program printed.
  termios settings = settings_of(its_);
  settings.c_lflag = ICANON;
  settings.c_iflag = settings.c_oflag = 0;
  checked(::tcsetattr(its_.get(), TCSANOW, &settings), "set up a pseudo-terminal");
  const winsize size{.ws_row = 24, .ws_col = 80};
  checked(::ioctl(its_.get(), TIOCSWINSZ, &size), "size a pseudo-terminal");
  request_.terminal = its_.get();
  request_.environment.emplace_back("TERM=dumb");
  runner_.start(request_);
}

TerminalRun::~TerminalRun() {
  if (!is_finished_) runner_.abandon();
}

/// Returns false once the program has printed too much.
bool TerminalRun::read_shown(std::string& shown) {
  std::array<char, 16 * KiB> buffer;
  for (ssize_t size = 0; printed_ <= request_.limits.output; printed_ += size) {
    size = TEMP_FAILURE_RETRY(::read(ours_.get(), buffer.data(), buffer.size()));
    if (size <= 0) return true;
    shown.append(buffer.data(), size);
  }
  return false;
}

std::string TerminalRun::listen() {
  std::string shown;
  runner_.watch_for_waiting();
  std::array<pollfd, 2> sources{{{runner_.completion_descriptor(), POLLIN, 0}, {ours_.get(), POLLIN, 0}}};
  bool fits = true;
  while (fits && sources[0].revents == 0) {
    checked(TEMP_FAILURE_RETRY(::poll(sources.data(), sources.size(), -1)), "wait for a terminal");
    fits = read_shown(shown);
  }
  is_waiting_ = fits && runner_.is_waiting();
  last_shown_ = without_terminal_codes(shown);
  if (last_shown_.starts_with(last_typed_)) last_shown_.erase(0, last_typed_.size());
  transcript_ += last_shown_;
  return last_shown_;
}

void TerminalRun::type(const std::string& line) {
  transcript_ += line;
  // A line editor, such as Node's, takes the keys one by one and echoes them itself.
  const tcflag_t mode = settings_of(its_).c_lflag;
  last_typed_ = (mode & ICANON) == 0 || (mode & ECHO) != 0 ? line : "";
  if (!write_all(ours_.get(), line)) throw_errno("type at a terminal");
}

void TerminalRun::end_input() {
  transcript_ += "^D\n";
  last_typed_.clear();
  if (!write_all(ours_.get(), "\x04")) throw_errno("type at a terminal");
}

RunResult TerminalRun::finish() {
  const bool is_too_long = printed_ > request_.limits.output;
  if (is_waiting_ || is_too_long) runner_.cancel();
  is_finished_ = true;
  RunResult run = runner_.finish();
  if (is_waiting_ && run.signal == SIGKILL) run.signal = 0;
  if (is_too_long) run.exceeded = Exceeded::Output;
  // A terminal shows standard error too, so the report of a crash is the last that it showed.
  if (!run.succeeded() && !is_too_long) {
    run.errors = last_shown_.substr(last_shown_.size() - std::min<std::size_t>(last_shown_.size(), 64 * KiB));
  }
  run.output = std::move(transcript_);
  return run;
}

}  // namespace judge
