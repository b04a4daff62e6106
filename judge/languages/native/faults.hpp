#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "diagnosis/sources.hpp"

namespace judge::native {

/// What a sanitizer, an assertion of the library or valgrind caught a C or C++ program doing.
struct Fault {
  enum class Kind {
    Certain,
    MaybeUnset,  ///< The cause may be a variable that was never given a value.
    UnsetLocal,  ///< The cause is certainly such a local variable.
    StackOverflow,
  };

  Message cause;
  std::vector<CodePlace> frames;  ///< The student's own, innermost first.
  Kind kind = Kind::Certain;
};

/// `errors` has its frames as `with_frames_placed` leaves them.
std::optional<Fault> sanitizer_fault(std::string_view errors, const StudentCode& code);

/// The first use of an uninitialised value, from standard error that holds valgrind's XML.
std::optional<Fault> valgrind_fault(std::string_view errors, const StudentCode& code);

}  // namespace judge::native
