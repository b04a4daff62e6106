#pragma once

#include "model/message.hpp"

namespace judge::doubt {

constexpr Wording package_moved{
    "package-moved",
    "the tests are not in the package {package}, so its classes were moved to theirs, but the code still "
    "names them by that package",
    "Run the tests in the student's package, and give the score with an 'override' row in marks.csv."};

}  // namespace judge::doubt
