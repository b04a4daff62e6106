#pragma once

#include <string_view>
#include <utility>

// What staff can do about a flag that holds no score. A doubt that holds one has its remedy in its own row.

namespace judge::remedy {

using KindsAndRemedy = std::pair<std::string_view, std::string_view>;

constexpr KindsAndRemedy by_kind[]{
    {"file-not-graded",
     "If the program needs this file, mend it or name its problem with --assign; if not, --ignore it."},
    {"program-chosen", "To grade another file, name it with --assign, or --ignore this one."},
    {"missing-library",
     "If the course allows that library, install it or list it under 'libraries'. If a file was forgotten, "
     "ask for it."},
    {"later-standard", "If the course allows that standard, add its flag under 'languages' in course.yaml."},
    {"shared-state",
     "If that should cost points, override the score in marks.csv, or add a case that shows it."},
    {"not-in-roster", "Add the hand-in's id to its student's row of the roster, or --ignore the hand-in."},
    {"duplicate-id", "Correct the id in the download, or --ignore one of the hand-ins."},
    {"late-at-unknown-time on-day-of-deadline extension-without-time",
     "Put the time into the roster's 'submitted' column."},
    {"far-from-deadline", "Check the deadline in course.yaml, and the date in the roster or the download."},
    {"late-against-roster", "To excuse it, give the student an extension in course.yaml."},
    {"late-only-in-lms", "If the LMS is right, correct the deadline in course.yaml."},
    {"extension-id-shared", "Give the extension to the student's main id."},
};

constexpr std::string_view for_a_problem = "If the work deserves more, override its score in marks.csv.";

}  // namespace judge::remedy
