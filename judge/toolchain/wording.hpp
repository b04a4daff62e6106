#pragma once

#include "model/message.hpp"

// Why a program could not be built.

namespace judge::cause {

constexpr Wording unknown_language{
    "unknown-language", "no file is in a known language; the name must end in one of: {extensions}"};
constexpr Wording two_languages{"two-languages", "the files are in both {one} and {other}; hand in one"};
constexpr Wording refused_language{"refused-language",
                                   "this {owner} does not accept {language}; it takes: {extensions}"};
constexpr Wording missing_required_file{"missing-required-file",
                                        "the hand-in must have {required}; it has {files}"};
constexpr Wording required_file_in_other_case{
    "required-file-case", "the hand-in must have {required}, in just that letter case; it has {files}",
    "Rename the file and grade again."};
constexpr Wording clashing_files{"clashing-files", "two files would both be {file}"};
constexpr Wording long_name{"name-too-long", "the name {file} is too long for a file"};
constexpr Wording long_paths{
    "name-too-long", "the paths of the files are too long for the compiler's command; use fewer folders"};
constexpr Wording far_module{"module-from-other-folder",
                             "{user} may have got {file} in place of a module of the library",
                             "If that file is other work, leave it out with --ignore."};
constexpr Wording same_definition{"same-definition",
                                  "{file} was used, and not {other}, which defines the same",
                                  "If {other} is the work, leave {file} out with --ignore."};

constexpr Wording compile_error{"compile-error", "{error}"};
constexpr std::string_view failed_in_doubt = "{message}; {doubt}";
constexpr Wording slow_build{"build-limit", "{subject} did not finish in {limit}"};
constexpr Wording large_build{"build-limit", "{subject} needed more than {limit} of memory"};
constexpr Wording large_build_files{"build-limit", "the build's files are too large, or too many"};
constexpr Wording large_program{"build-limit", "the compiled program is too large"};
constexpr Wording crowded_build{"build-limit", "{subject} had more than {limit} processes at once"};
constexpr Wording unreadable_build_tool{
    "build-limit", "{subject} executed a file that it may not read, which the sandbox forbids"};

constexpr Wording no_program{"no-program", "the {maker} made no program"};
constexpr Wording other_program{"no-program", "the build must make {wanted}, and it made {made}"};
constexpr Wording several_programs{"several-programs",
                                   "cannot tell which program to start; the build made {made}",
                                   "Name the program under 'run' in problem.yaml, and grade again."};
constexpr Wording no_build_file{
    "no-build-file",
    "there is no {file}; this problem is built with {tool}, so give the whole project's folder"};

}  // namespace judge::cause
