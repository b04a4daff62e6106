"""An LMS's files as the tests need them, and how each LMS reads a feedback upload."""

import csv
import io
import re
import zipfile

from classroom import rows

LATE_POLICY = {
    "problems/course.yaml": "time_zone: Europe/Berlin\ndeadline: 2026-03-01 23:59\nlate: {penalty: 25%, per: 1d}\n"}
ON_TIME, THREE_DAYS_LATE = "Sunday, 1 March 2026, 8:00 PM", "Wednesday, 4 March 2026, 9:00 AM"


def table(lines, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(lines)
    return ("\ufeff" + text.getvalue()).encode()


def worksheet(participants, **for_all):
    """`participants` maps a number to the cells that differ from the usual; `_` in a header is a space."""
    usual = {"Status": "Submitted for grading", "Grade": "", "Maximum grade": "100.00", "Grade can be changed": "Yes",
             "Last modified (submission)": ON_TIME, "Last modified (grade)": "-", "Feedback comments": ""}
    usual.update({key.replace("_", " "): cell for key, cell in for_all.items()})
    usual = {key: cell for key, cell in usual.items() if cell is not None}
    return table([["Identifier", "Full name", *usual]] + [
        [f"Participant {number}", cells.get("Full name", f"Student {number}"),
         *(cells.get(key, cell) for key, cell in usual.items())] for number, cells in participants.items()])


def canvas_export(marks, maximum="10.00", columns=("Lab 3 (991)",), delimiter=","):
    """`marks` maps an id to its cell. The student 4101 is called `S4101, A`."""
    return table([["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *columns, "Current Score"],
                  [""] * 5 + ["Manual Posting"] * len(columns) + [""],
                  ["    Points Possible", "", "", "", "", *[maximum] * len(columns), "(read only)"],
                  *([f"S{id}, A", id, f"N{id}", f"u{id}", "A", *[mark] * len(columns), ""]
                    for id, mark in marks.items())], delimiter)


def moodle_marks(done, column="Grade"):
    return {int(row["Identifier"].split()[1]): row[column] for row in rows(done.stdout)}


def canvas_marks(done, column="Lab 3 (991)", **dialect):
    return {int(row["ID"]): row[column] for row in rows(done.stdout, **dialect) if row["ID"]}


def entries_of(archive):
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        assert len(set(opened.namelist())) == len(opened.namelist())
        return {name: opened.read(name) for name in opened.namelist()}


def canvas_recipient(entry):
    """The user and the attachment: the first two parts that are all digits."""
    return tuple(int(part) for part in entry.split("_") if part.isdigit())[:2]


def moodle_recipient(entry):
    """The second part of the folder's name, whatever name the first part holds."""
    folder, _ = entry.split("/")
    _, participant, *plugin = folder.split("_")
    assert plugin == ["assignsubmission", "file"]
    return int(participant)


def brightspace_recipient(entry):
    return int(re.match(r"(\d+)-\d+ - ", entry)[1])
