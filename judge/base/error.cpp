#include "base/error.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <system_error>

namespace judge {

InputError::InputError(std::string_view file, int line, int column, std::string_view message)
    : std::runtime_error(fmt::format("{}:{}:{}: {}", file, line, column, message)), has_position_(true) {}

void throw_errno(std::string_view action) {
  const int error = errno;
  throw JudgeError(fmt::format("cannot {}: {}", action, std::generic_category().message(error)));
}

}  // namespace judge
