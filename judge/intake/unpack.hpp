#pragma once

#include <vector>

#include "intake/layout.hpp"

namespace judge {

/// Marks the entries that match `--ignore`, so that they are skipped.
void apply_ignore_patterns(std::vector<Entry>& entries, const IntakeOptions& options);

/// Removes the entries that lie in one of the options' `excluded` paths.
void drop_excluded(std::vector<Entry>& entries, const fs::path& download, const IntakeOptions& options);

/// Reads the sources of all bundles, and opens the archives among their entries. Each bundle has limits of
/// its own; what exceeds them is refused. Throws InputError only if the whole class is too large.
void unpack_bundles(const Container& container, Layout& layout, const IntakeOptions& options);

}  // namespace judge
