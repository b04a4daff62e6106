#pragma once

#include <memory>
#include <optional>

#include "config/yaml/yaml.hpp"
#include "model/problem.hpp"

// Reads the key `libraries`. Everything here throws InputError.

namespace judge {

constexpr Bytes largest_libraries = 1 * GiB;
constexpr std::size_t most_library_files = 45'000;  ///< A kit lists them all in one YAML file.

/// The libraries that `value` names from `folder`, and after them the `inherited` ones. Null if there are
/// none.
std::shared_ptr<const Libraries> read_libraries(const std::optional<Yaml>& value, const fs::path& folder,
                                                std::shared_ptr<const Libraries> inherited = nullptr);

/// Every run can read the libraries, so this refuses a loaded problem whose answers or reference lie in one.
/// A library file that came along with the reference is taken out of that.
void keep_apart_from_libraries(Problem& problem);

}  // namespace judge
