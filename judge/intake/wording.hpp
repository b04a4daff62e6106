#pragma once

#include "model/message.hpp"

// What the judge says about hand-ins and their files.

namespace judge::wording {

// Why an entry is no part of a program. Each is a clause without a capital or a full stop.
constexpr Wording clutter{"clutter", "left by a system, an editor or a build"};
constexpr Wording named_by_ignore{"named-by-ignore", "named by --ignore"};
constexpr Wording from_kit{"from-kit", "it came with the kit"};
constexpr Wording in_build_folder{"in-build-folder", "in a build folder"};
constexpr Wording earlier_attempt{"earlier-attempt", "of an earlier attempt"};
constexpr Wording not_source{"not-source", "not source code"};
constexpr Wording data_for_runs{"data-file", "not graded itself, but the program could read it"};
constexpr Wording loose_text{
    "not-source", "not source code; if it is a student's program, give it its language's extension"};
constexpr Wording in_no_hand_in{"in-no-hand-in", "in no student's hand-in"};
constexpr Wording loose_source{"in-no-hand-in",
                               "in no student's folder; to grade such files, name their problem with -p"};
constexpr Wording expected_verdicts{"expected-verdicts", "the verdicts that `judge verify` expects"};
constexpr Wording link_not_followed{"link", "a link, and links are never followed"};
constexpr Wording special_file{"special-file", "not an ordinary file"};
constexpr Wording unreadable_entry{"unreadable", "{cause}"};
constexpr Wording unreadable_name{"unreadable-name", "its name cannot be read"};
constexpr Wording name_leads_outside{"name-leads-outside", "its name leads outside the archive"};
constexpr Wording name_too_long{"name-too-long", "its name is too long"};
constexpr Wording locked_entry{"password", "locked with a password"};
constexpr Wording empty_archive{"empty-archive", "an empty archive"};
constexpr Wording empty_file{"empty-file", "an empty file"};
constexpr Wording folders_too_deep{"nested-too-deep", "more than {most} folders deep"};
constexpr Wording archives_too_deep{"nested-too-deep", "archives are nested more than {most} deep"};
constexpr Wording too_many_archives{"too-many-archives",
                                    "beyond the {size} of archives that a hand-in may hold"};
constexpr Wording too_many_sources{"too-many-sources",
                                   "beyond the {files} files or {size} of source that a hand-in may hold"};
constexpr Wording source_too_large{"file-too-large", "larger than the {size} that a submission may hold"};
constexpr Wording notebook_too_large{
    "file-too-large",
    "beyond the {size} or the number of notebooks and documents that a hand-in may hold; clear its outputs"};
constexpr Wording in_too_large_submission{"in-too-large-submission",
                                          "part of a submission that is too large"};
constexpr Wording other_candidate{"other-candidate", "another candidate for {problem}"};
constexpr Wording copy_of_graded_file{"copy-of-graded-file", "a copy of a file that was graded"};
constexpr Wording own_test{"own-test", "the student's own test"};
constexpr Wording tool_settings{"tool-settings", "the settings or a script of a tool"};
constexpr Wording replaced_by_provided{"replaced-by-provided", "replaced by a provided file"};
constexpr Wording for_other_problem{"for-other-problem", "for {problem}, which is not being graded"};
constexpr Wording unused_header{"unused-header", "a header that no graded program includes"};
constexpr Wording package_description{"package-description", "it describes a module or a package"};
constexpr Wording outside_graded_program{"unused-source", "the graded program does not name it"};
constexpr Wording unused_source{"unused-source", "no program uses it"};
constexpr Wording matches_no_problem{"matches-no-problem", "its name matches no problem"};

// Notes on how a hand-in was matched to the problems.
constexpr Wording entry_not_graded{"file-not-graded", "{file} was not graded: {reason}."};
constexpr Wording more_files_not_graded{"more-files-not-graded", " Nor were these: {files}."};
constexpr Wording unmatched_source{
    "file-not-graded", "{file} was not graded: {reason}.{more}",
    "If a file is meant for this problem, say so, as in --assign {assignment}. If none is, --ignore it, or "
    "accept the score in marks.csv."};
constexpr Wording unmatched_entry{"file-not-graded", "{file} was not graded: {reason}.{more}",
                                  "If it holds the work, put the source in its place and grade again. If "
                                  "not, accept the score in marks.csv."};
constexpr Wording undecided_program{"undecided-program", "Not graded: {files} could each be the program.",
                                    "Choose one, as in --assign {assignment}, or --ignore the others."};
constexpr Wording submission_too_large{
    "submission-too-large", "Not graded: a submission may hold {files} files and {size}.",
    "Use --ignore on the files that the program does not need, or accept the score in marks.csv."};
constexpr Wording named_after_other_problem{
    "named-after-other-problem", "Not graded, as named after another problem: {files}.",
    "If a file is meant for this problem, say so, as in --assign {assignment}. If none is, accept the score "
    "in marks.csv."};
constexpr Wording program_guessed{"program-chosen", "{file} was graded, and not {others}{because}.",
                                  "To grade another file, name it, as in --assign {assignment}. If this one "
                                  "is the work, accept the score in marks.csv."};
constexpr Wording notebook_read{"notebook-read", "The code cells of {file} were read as {name}."};
constexpr Wording matched_by_part_of_name{"matched-by-part-of-name",
                                          "{file} was matched by a part of its name."};
constexpr Wording own_tests_left_out{"own-tests-left-out",
                                     "These look like tests or settings, and were left out: {files}."};
constexpr Wording documents_left_out{"documents-left-out",
                                     "Some documents are too many or too large to open from the report."};
constexpr Wording class_inside_hand_in{
    "class-inside-hand-in", "{count} folders in this hand-in hold a program for the same problem.",
    "If they are students, grade this folder as the class. If not, --ignore all but one, or accept the score "
    "in marks.csv."};

// Notes on who handed in.
constexpr Wording handed_in_as_group{"handed-in-as-group", "Handed in as a group of {count}."};
constexpr Wording handed_in_by_team{"handed-in-by-team", "Handed in by the team {team}."};
constexpr Wording name_not_utf8{
    "name-not-utf8",
    "The student's name in the download is not UTF-8. To read it, state its 'encoding' in course.yaml, "
    "such as gbk or cp437."};
constexpr Wording duplicate_id{"duplicate-id", "Another hand-in has the id {id} too."};
constexpr Wording not_in_roster{"not-in-roster", "No single row of the roster matches this hand-in."};
constexpr Wording unclaimed_hand_in{
    "unclaimed-hand-in",
    "A hand-in may be this student's, but the roster does not show for certain whose it is.",
    "If {hand_in} is theirs, add that id to their row of the roster. If not, accept the score in marks.csv."};
constexpr Wording roster_says_punctual{"roster-says-punctual",
                                       "The download marks this as late, but the roster does not."};

}  // namespace judge::wording
