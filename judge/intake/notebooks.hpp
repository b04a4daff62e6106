#pragma once

#include "intake/layout.hpp"

namespace judge {

/// Adds an entry for the source of each notebook that has none yet, with the notebook's own `path`. The
/// notebook stays as a document, unless it is damaged or too large: then it is refused.
void add_sources_of_notebooks(Bundle& bundle);

}  // namespace judge
