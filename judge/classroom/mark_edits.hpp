#pragma once

#include <vector>

#include "cache/cache.hpp"
#include "classroom/mark_log.hpp"
#include "classroom/marks_file.hpp"

namespace judge {

/// The `source` of the marks that results held before there was a log.
constexpr const char* earlier_results_source = "the earlier results";

/// The edits that the files hold and the log does not. A row that the report saved is an edit already. Any
/// other edit is a difference from what the same file held when it was last read. Throws InputError for a
/// new row that a person typed and that does not fit the class.
std::vector<MarkEdit> new_edits(const std::vector<MarksFile>& files, const MarkLog& log,
                                const ClassResult& whole_class, const Warn& warn);

}  // namespace judge
