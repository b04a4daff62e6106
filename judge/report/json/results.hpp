#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/files.hpp"
#include "model/class_result.hpp"

// docs/reference/json.md lists the fields. All output is valid UTF-8, has its control characters escaped, and
// ends with a newline.

namespace judge {

constexpr int results_schema = 1;

/// The file was written by a later release, in a form that this one cannot read.
class NewerSchemaError : public InputError {
 public:
  using InputError::InputError;
};

std::string result_json(const Result& result);

/// For `judge check`: the points that the tests gave, and the student's notes and results.
std::string hand_in_json(std::optional<double> score, double max_score, const StudentResult& student);

/// Each student is one line, and one piece of the text. Sources are written only for a shard. `result` must
/// outlive the text.
TextInPieces class_json(const ClassResult& result);

/// One line of marks.log.
std::string edit_json(const MarkEdit& edit);

/// Nothing if the line is damaged.
std::optional<MarkEdit> parse_edit_json(std::string_view line);

/// Gets each student as soon as they are read, and may take away what need not stay in memory.
using OnStudentRead = std::function<void(StudentResult&)>;

/// `file` is for messages. Throws InputError.
ClassResult parse_class_json(std::string_view text, std::string_view file,
                             const OnStudentRead& on_student = {});

}  // namespace judge
