#pragma once

#include <string>
#include <vector>

#include "model/class_result.hpp"

namespace judge {

constexpr const char* feedback_zip_name = "feedback.zip";

struct FeedbackZip {
  std::string bytes;                  ///< Empty if no feedback can be returned.
  std::vector<std::string> warnings;  ///< Who gets none, and why.
};

/// The feedback, laid out for the bulk upload of the LMS that the download came from.
FeedbackZip feedback_zip(const ClassResult& result, bool has_worksheet);

}  // namespace judge
