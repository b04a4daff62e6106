#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "classroom/upload.hpp"
#include "intake/lms.hpp"

// Helps an LMS to read its own export, which gives a gradebook its column, its maximum and the marks so far.

namespace judge {

/// The assignments that a header may stand for. Empty ones are passed over.
using TitlesOf = std::function<std::vector<std::string_view>(std::string_view header)>;

/// The columns of exactly this name, or else those that differ from it in case or spacing.
std::vector<std::size_t> columns_of_assignment(const CsvRow& header, const std::string& assignment,
                                               const TitlesOf& titles_of);

/// The export's column for the assignment. `title_of` gives the assignment that a header stands for, or
/// empty. Warns if there is no such column, since a mistyped name would then make a new one.
std::optional<std::size_t> assignment_column(const Roster& exported, const GradebookRequest& request,
                                             std::string_view (*title_of)(std::string_view));

/// Null if no student has this as their main id.
const CsvRow* row_with_id(const Roster& exported, const std::string& id);

/// The first column whose `name_key` is one of the words of `keys`.
std::optional<std::size_t> column_called(const CsvRow& header, std::string_view keys);

/// Throws InputError unless the export is the first roster, since students carry their id in that one only.
void require_first(const Roster& exported, const std::vector<Roster>& rosters);

}  // namespace judge
