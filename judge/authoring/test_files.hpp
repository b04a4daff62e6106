#pragma once

#include <string>
#include <vector>

#include "grading/test_data.hpp"

namespace judge {

struct WrittenTest {
  const Problem* problem;
  const TestCase* test;
  std::string stem;  ///< The path of its two files, without `.in` or `.ans`.
};

/// Writes each of the problem's tests as NAME.in and NAME.ans. Throws InputError or JudgeError.
std::vector<WrittenTest> write_test_files(Engine& engine, const Problem& problem, const fs::path& folder,
                                          const OnProgress& on_progress);

std::string written_tests_json(const std::vector<WrittenTest>& written);

}  // namespace judge
