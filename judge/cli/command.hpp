#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace CLI {
class App;
class Validator;
}  // namespace CLI

namespace judge {

namespace exit_code {
constexpr int success = 0;
constexpr int failure = 1;
constexpr int bad_input = 2;
constexpr int judge_error = 3;
}  // namespace exit_code

/// The options that mean the same in every command.
struct CommonOptions {
  std::vector<std::string> problems;  ///< Each `-p`.
  fs::path problems_folder;
  int jobs = 0;
  std::string format = "text";
  std::string isolation = "auto";
  std::optional<std::uint64_t> seed;
  bool fresh = false;
  bool reveal = false;
  double time_factor = 1;
};

/// Refuses any other value, and says what was probably meant.
CLI::Validator one_of(std::vector<std::string> choices);

CLI::Validator an_isolation();

/// `formats` are what the command offers besides text.
void add_format_option(CLI::App& command, std::string& format, std::vector<std::string> formats);

/// Adds them to a command.
void add_common_options(CLI::App& command, CommonOptions& options, std::vector<std::string> formats);

/// Does the command once its options are parsed, and returns the exit code. `main` reports what it throws.
using Action = std::function<int()>;

// Each declares a command's options.
Action define_run(CLI::App& command);
Action define_stress(CLI::App& command);
Action define_grade(CLI::App& command);
Action define_merge(CLI::App& command);
Action define_verify(CLI::App& command);
Action define_generate(CLI::App& command);
Action define_new(CLI::App& command);
Action define_pack(CLI::App& command);
Action define_doctor(CLI::App& command);

}  // namespace judge
