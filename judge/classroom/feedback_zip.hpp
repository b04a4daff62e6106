#pragma once

#include "cache/cache.hpp"
#include "model/class_result.hpp"

namespace judge {

constexpr const char* feedback_zip_name = "feedback.zip";

/// Writes the feedback into `folder`, laid out for the bulk upload of the LMS that the download came from.
/// Warns of who gets none, and why. Returns whether there is a zip.
bool write_feedback_zip(const fs::path& folder, const ClassResult& result, bool has_worksheet,
                        const Warn& warn);

}  // namespace judge
