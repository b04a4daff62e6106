#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/results_folder.hpp"
#include "classroom/worksheet.hpp"
#include "cli/command.hpp"

namespace judge {

/// What `grade` and `merge` share: where and how a class's result goes.
struct ClassOutputOptions {
  fs::path out;
  fs::path worksheet;
  std::string assignment;
  bool sources = false;
};

/// The output formats for a class, other than text.
std::vector<std::string> class_formats();

void add_class_output_options(CLI::App& command, ClassOutputOptions& options);

class ClassOutput {
 public:
  /// Throws InputError for whatever would stop `deliver`, so that no grading is wasted.
  ClassOutput(ClassOutputOptions options, std::string format, bool is_shard);

  /// The students of `--worksheet`, if it is given.
  std::optional<Roster> worksheet_roster(TimesMatter times) const;

  /// Writes the folder, prints the format, and returns the exit code.
  int deliver(ClassResult result);

 private:
  std::string formatted(const ClassResult& result) const;

  ClassOutputOptions options_;
  std::string format_;
  std::string worksheet_bytes_;
  std::optional<Worksheet> worksheet_;
  std::optional<ResultsFolder> folder_;
};

}  // namespace judge
