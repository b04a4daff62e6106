#pragma once

#include "model/message.hpp"

// What the judge says about a class's lateness, marks and changed scores.

namespace judge::wording {

// Notes on lateness and marks.
constexpr Wording late_at_unknown_time{
    "late-at-unknown-time", "Only the date of the hand-in is known, so the smallest penalty was taken."};
constexpr Wording on_day_of_deadline{
    "on-day-of-deadline", "Handed in on the day of the deadline, at an unknown time. No penalty was taken."};
constexpr Wording far_from_deadline{"far-from-deadline",
                                    "The hand-in's date was read as {time}, which is far from the deadline."};
constexpr Wording late_against_roster{
    "late-against-roster",
    "The roster says that this was not late, but its time is after the deadline. The time counts."};
constexpr Wording late_only_in_lms{
    "late-only-in-lms",
    "This missed the student's due date in the LMS, but not the course's deadline. No penalty was taken."};
constexpr Wording extension_id_shared{
    "extension-id-shared", "An extension was not applied, because its id is another student's too."};
constexpr Wording deadline_extended{"deadline-extended", "The deadline was extended to {time}."};
constexpr Wording extension_without_time{
    "extension-without-time",
    "Marked late, but no time shows whether the extension was missed too. No penalty was taken."};
constexpr Wording stale_mark{"stale-mark",
                             "The work has changed since {mark}, which still counts. To confirm it, put "
                             "{work} in that row's 'work' column."};
constexpr Wording stale_marks{
    "stale-mark",
    "The work has changed since {count} marks and comments were given, which still count. Confirm them in "
    "the report, or put {work} in their rows' 'work' column."};
constexpr Wording stale_accept{
    "stale-mark",
    "The work has changed since {mark}, so it is held again. Accept it in the report, or put {work} in the "
    "row's 'work' column."};
constexpr Wording marks_conflict{"marks-conflict", "Markers disagree on {mark}: {values}.",
                                 "Choose a value in the report, or make the rows agree."};
constexpr Wording mark_does_not_fit{"mark-does-not-fit", "The mark from {row} cannot count ({cause}).",
                                    "Change or remove it, in the report or in its row."};
constexpr Wording no_such_line{
    "no-such-line",
    "The comment from {row} is for {place}, which the hand-in does not have. The student reads it with the "
    "other comments."};
constexpr Wording student_excused{"excused", "Excused, so this assignment does not count in the term."};

// Why marks are kept, but given to nobody.
constexpr Wording marked_student_left{"marked-student-left",
                                      "{student} is no longer in the class; their marks are kept"};
constexpr Wording marked_student_unknown{
    "marked-student-unknown",
    "no student in the class has the id '{student}', so its marks are only kept; {advice}"};
constexpr Wording marked_problem_not_graded{"marked-problem-not-graded",
                                            "{problem} is not graded; its marks are kept"};

// Why a problem is MISSING, where no flag says so.
constexpr Wording nothing_handed_in{"nothing-handed-in", "nothing was handed in for this problem"};

// Why a student's score differs from the earlier results.
constexpr Wording student_added{"student-added", "not in the earlier results"};
constexpr Wording student_removed{"student-removed", "no longer in the class"};
constexpr Wording problem_added{"problem-added", "{problem} was not graded before"};
constexpr Wording problem_removed{"problem-removed", "{problem} is no longer graded"};
constexpr Wording weight_changed{"weight-changed", "the weight of {problem} went from {before} to {after}"};
constexpr Wording final_mark_changed{"final-mark-changed", "'{item}' went from {before} to {after}"};
constexpr Wording penalty_changed{"penalty-changed", "the late penalty went from {before} to {after}"};
constexpr Wording deadline_moved{"deadline-moved",
                                 "the late penalty went from {before} to {after}: the deadline moved"};
constexpr Wording submission_added{"submission-added",
                                   "{problem} went from {before} to {after}: there is a submission now"};
constexpr Wording submission_removed{"submission-removed",
                                     "{problem} went from {before} to {after}: the submission is gone"};
constexpr Wording submission_changed{"submission-changed",
                                     "{problem} went from {before} to {after}: the submission changed"};
constexpr Wording judge_error_added{"judge-error-added",
                                    "{problem} went from {before} to {after}: it could not be judged"};
constexpr Wording judge_error_removed{
    "judge-error-removed", "{problem} went from {before} to {after}: it could be judged this time"};
constexpr Wording marks_changed{"marks-changed",
                                "{problem} went from {before} to {after}: its marks changed"};
constexpr Wording waits_for_mark{"waits-for-mark",
                                 "{problem} went from {before} to {after}: it waits for a mark"};
constexpr Wording score_held{"score-held",
                             "{problem} went from {before} to {after}: it is held for a person"};
constexpr Wording points_changed{"points-changed",
                                 "{problem} went from {before} to {after}: the problem's points changed"};
constexpr Wording tests_changed{"tests-changed", "{problem} went from {before} to {after}: {tests}"};
constexpr Wording verdicts_changed{
    "verdicts-changed", "{problem} went from {before} to {after}: {tests}, though the problem is the same"};

}  // namespace judge::wording
