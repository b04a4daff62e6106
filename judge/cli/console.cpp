#include "cli/console.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <chrono>
#include <mutex>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/ci/formats.hpp"

namespace judge {
namespace {

bool is_terminal(int stream) { return ::isatty(stream) != 0 && environment_value("TERM") != "dumb"; }

std::size_t columns_of(int stream) {
  winsize size{};
  return ::ioctl(stream, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

/// Writes to a stream, first wiping any progress line, which would otherwise run into the text.
bool write_over_progress(int stream, std::string_view text, bool is_progress = false) {
  static std::mutex mutex;
  static bool progress_is_shown = false;
  const std::lock_guard lock(mutex);
  if (std::exchange(progress_is_shown, is_progress)) write_all(STDERR_FILENO, "\r\x1b[K");
  return write_all(stream, text);
}

std::string progress_bar(std::size_t done, std::size_t total) {
  constexpr std::size_t cells = 20;
  const std::size_t filled = std::min(done, total) * cells / total;
  return fmt::format(" [{}{}]", std::string(filled, '#'), std::string(cells - filled, '.'));
}

struct ProgressLine {
  std::string shown_activity;
  std::chrono::steady_clock::time_point shown_at = std::chrono::steady_clock::now();

  /// `total` is 0 where it is not known.
  void update(std::string_view activity, std::size_t done, std::size_t total) {
    static const bool redraws = is_terminal(STDERR_FILENO);
    const auto now = std::chrono::steady_clock::now();
    const bool is_new = activity != shown_activity;
    if (now - shown_at < (redraws ? 50ms : 2000ms) && !(is_new && redraws)) return;
    shown_activity = activity;
    shown_at = now;
    std::string line = escape_ci_commands(escape_line(activity));
    if (total > 0) line += fmt::format("{} {}/{}", redraws ? progress_bar(done, total) : "", done, total);
    if (redraws) line = shorten(line, std::max<std::size_t>(columns_of(STDERR_FILENO), 8) - 4);
    write_over_progress(STDERR_FILENO, redraws ? line : line + "\n", redraws);
  }
};

}  // namespace

Style stdout_style() {
  return {.colour = is_terminal(STDOUT_FILENO) && !environment_value("NO_COLOR"),
          .width = std::max<std::size_t>(columns_of(STDOUT_FILENO), 40)};
}

void print(std::string_view text, std::string_view format) {
  const std::string safe = format == "text"   ? escape_ci_commands(text)
                           : format == "json" ? escape_ci_commands_in_json(text)
                                              : std::string(text);
  if (!write_over_progress(STDOUT_FILENO, safe)) throw_errno("write the output");
}

void print_error(std::string_view lines) {
  write_over_progress(STDERR_FILENO, escape_ci_commands(escape_controls(lines)) + "\n");
}

void inform(const std::string& news) { print_error("judge: " + escape_line(news)); }

void warn(const std::string& message) { inform("warning: " + message); }

OnProgress start_progress() {
  return std::bind_front(&ProgressLine::update, std::make_shared<ProgressLine>());
}

}  // namespace judge
