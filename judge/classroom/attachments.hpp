#pragma once

#include "intake/class_intake.hpp"
#include "model/class_result.hpp"

namespace judge {

constexpr const char* attachments_folder = "attachments";

/// Gives the student the hand-in's files that are for people to read, and the digests of all that a marker
/// sees. The student must have their submissions and their `feedback_file`.
void attach_documents(const HandIn& hand_in, StudentResult& student);

}  // namespace judge
