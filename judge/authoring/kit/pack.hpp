#pragma once

#include <string>
#include <vector>

#include "authoring/kit/kit.hpp"
#include "report/text/style.hpp"

namespace judge {

struct PackOptions {
  fs::path out;
  Audience audience = Audience::Students;
  std::string lms;  ///< The name of the LMS that an autograder is for.
  std::string autograder_isolation = "auto";
  bool with_judge = false;
  bool is_whole_course = true;  ///< If so, problems that only an earlier kit holds are removed.
};

struct PackedProblem {
  const Problem* problem;
  FileTree files;
  std::size_t tests = 0;
};

struct Packed {
  fs::path written;
  std::vector<PackedProblem> problems;
  std::vector<std::string> removed;
};

/// Throws InputError if `options.out` is no place for these problems.
void check_pack_destination(const PackOptions& options, const std::vector<Problem>& problems);

/// Writes a student kit or an autograder. Everything is made and checked before anything is written.
Packed pack(Engine& engine, const std::vector<Problem>& problems, const fs::path& problems_folder,
            const PackOptions& options, const Warn& warn, const OnProgress& on_progress);

std::string packed_text(const Packed& packed, const PackOptions& options, const Style& style);
std::string packed_json(const Packed& packed, const PackOptions& options);

}  // namespace judge
