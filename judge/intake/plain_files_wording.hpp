#pragma once

#include "model/message.hpp"

// What there is to say about the files for a problem that needs no language.

namespace judge::plain_files_note {

constexpr Wording moved{"name-restored", "{file} was graded as {name}."};
constexpr Wording other_folder{"other-folder", "The files in {folder} were graded, and not those in {other}.",
                               "If {other} is the work, leave {folder} out with --ignore and grade again."};
constexpr Wording nothing_usual{"no-usual-file", "No file is of the same type as {files}.",
                                "If the work is in another form, give the mark by hand."};
constexpr Wording unread{"unread-file",
                         "{file} was left out, as it is larger than {limit} or lies in a build folder.",
                         "Look at {file}, and give the mark by hand if the tests needed it."};

}  // namespace judge::plain_files_note
