#include <fmt/core.h>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "game.hpp"

int main(int argc, char** argv) {
  using Command = play24::Options::Command;
  try {
    const play24::Options options = play24::parse_options({argv + 1, argv + argc});
    if (options.command == Command::help) fmt::print("{}", play24::usage);
    if (options.command == Command::solve) play24::list_solutions(options);
    if (options.command == Command::play) play24::play(options);
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "play24: {}\n", judge::escape_line(error.what()));
    return dynamic_cast<const judge::InputError*>(&error) != nullptr ? 2 : 1;
  }
}
