#pragma once

#include <map>
#include <string>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "config/load.hpp"

namespace judge {

/// The message of the InputError that an action throws.
template <class Action>
std::string input_error_of(const Action& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(no error)";
}

/// A folder of problems that holds one, `p`, with these files.
class CourseFolder {
 public:
  using Files = std::map<std::string, std::string>;

  explicit CourseFolder(const Files& files) { write(files); }

  void write(const Files& files) const {
    for (const auto& [name, content] : files) write_file(problem_folder() / name, content);
  }

  fs::path problem_folder() const { return folder_.path() / "p"; }
  Course course() const { return load_course(folder_.path()); }
  Problem load(std::optional<std::uint64_t> seed = {}) const {
    return load_problem(problem_folder(), course(), seed);
  }

  std::string error() const {
    return replace_all(input_error_of([this] { load(); }), folder_.path().string() + "/", "");
  }

 private:
  TemporaryFolder folder_;
};

inline std::string test_names(const Problem& problem) {
  std::string names;
  for (const auto& test : problem.tests) names += (names.empty() ? "" : " ") + test.name;
  return names;
}

}  // namespace judge
