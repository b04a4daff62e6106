#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "classroom/class_output.hpp"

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
  std::string encoding;
};

/// Declares an option or an argument whose value the help calls `kind`. An option that may be repeated takes
/// one value each time, so that it leaves the arguments after it alone.
CLI::Option* add_value(CLI::App& command, const char* name, const char* kind, auto& value,
                       const std::string& help) {
  CLI::Option* option = command.add_option(name, value, help)->type_name(kind);
  return option->nonpositional() ? option->allow_extra_args(false) : option;
}

/// Refuses any other value, and says what was probably meant.
CLI::Validator one_of(std::vector<std::string> choices);

CLI::Validator an_isolation();

/// `formats` are what the command offers besides text.
void add_format_option(CLI::App& command, std::string& format, std::vector<std::string> formats);

void add_encoding_option(CLI::App& command, std::string& encoding);

/// `left_out` names those that the command has no use for.
void add_common_options(CLI::App& command, CommonOptions& options, std::vector<std::string> formats,
                        const std::vector<std::string>& left_out = {});

/// The options that a parsed command was given, as words for another command line, in the order of its help.
/// Positional arguments and the options in `held_back` are left out.
std::vector<std::string> given_options(const CLI::App& command, const std::vector<std::string>& held_back);

/// Throws InputError if something other than a folder is there.
void require_out_folder(const fs::path& out);

/// The formats of `run` and `check`, besides text.
std::vector<std::string> submission_formats();

/// The formats of `grade` and `merge`, besides text.
std::vector<std::string> class_formats();

void add_class_output_options(CLI::App& command, ClassOutputOptions& options);

/// Stores and prints the result, and returns the exit code.
int report_class(ClassOutput& output, ClassResult result);

/// Does the command once its options are parsed, and returns the exit code. `main` reports what it throws.
using Action = std::function<int()>;

// Each of these functions declares a command's options.
Action define_run(CLI::App& command);
Action define_check(CLI::App& command);
Action define_show(CLI::App& command);
Action define_stress(CLI::App& command);
Action define_grade(CLI::App& command);
Action define_merge(CLI::App& command);
Action define_term(CLI::App& command);
Action define_verify(CLI::App& command);
Action define_generate(CLI::App& command);
Action define_new(CLI::App& command);
Action define_pack(CLI::App& command);
Action define_doctor(CLI::App& command);

}  // namespace judge
