#pragma once

#include <string>
#include <vector>

#include "config/yaml/yaml.hpp"
#include "model/course.hpp"
#include "model/problem.hpp"

namespace judge {

/// Fills in a problem, whose id and folder are set, from a Kattis package and its problem.yaml.
void read_package(const Yaml& root, const Course& course, Problem& problem);

/// Tests of the validators themselves, from `data/invalid_input`, `invalid_output` or `valid_output`. Where
/// there is an output to judge, it lies beside the input as `NAME.out`.
std::vector<TestCase> read_validator_tests(const Problem& problem, const Course& course,
                                           const std::string& folder);

/// A file or a folder of a package as a program, with the package's constants filled in.
Program read_package_program(const fs::path& path, const Problem& problem, const Course& course);

/// Says why the program is in none of the course's languages, or returns an empty text.
std::string why_not_runnable(const Program& program, const Course& course);

/// Our id for a language's code in a package.
std::string language_of_code(const std::string& code);

std::string with_constants(std::string text, const Package& package);

}  // namespace judge
