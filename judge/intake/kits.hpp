#pragma once

#include <vector>

#include "intake/class_intake.hpp"
#include "intake/container.hpp"

namespace judge {

/// Students work inside their kit, so a clone or a zip may hold its checker, reference and statement. This
/// passes over those among entries that are not read yet. Starter code that the student has changed stays.
void pass_over_kits(const Container& container, const std::vector<Entry*>& entries,
                    const IntakeOptions& options);

}  // namespace judge
