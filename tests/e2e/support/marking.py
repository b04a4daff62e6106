"""A small class to mark, for the tests of marking by a team."""

import csv
import io

from classroom import by_id

COLUMNS = "student,problem,item,points,comment,work,file,line,marker"
RIGHT_PY = "a, b = map(int, input().split())\ntotal = a + b\nprint(total)\n"
PROMPTING_PY = RIGHT_PY.replace("input()", "input('Two numbers: ')")
# The tests give 80, so a student's score is 80 and their points for style.
COURSE = {
    "problems/sum/problem.yaml": 'tests:\n- {in: "1 2", out: "3"}\n- {manual: Style, points: 20}\n',
    **{f"class/{id}/sum.py": RIGHT_PY + f"# {id}\n" for id in (4201, 4202, 4203)},
}


def sheet(*rows):
    """A marks file, from rows of text or lists of cells."""
    text = io.StringIO()
    for row in (COLUMNS, *rows):
        csv.writer(text).writerow(row.split(",") if isinstance(row, str) else row)
    return text.getvalue().encode()


def regrade(judge, *arguments):
    """The students by id."""
    return by_id(judge.json("grade", "class", "--out", "out", *arguments, exit=0))


def comments(student):
    return [mark["comment"] for mark in student.get("marks", []) if mark["comment"]]


def save_marks(browser, out):
    """Saves into the folder of the results, under a name that no save within the same second can take."""
    downloads = out.parent / "downloads"
    downloads.mkdir(exist_ok=True)
    browser.download_to(downloads)
    browser.evaluate("document.querySelector('#saving .save').click()")
    browser.wait_for(lambda: [file.suffix for file in downloads.iterdir() if file.stat().st_size] == [".csv"])
    file, = downloads.iterdir()
    return file.rename(out / f"{file.stem}-{len(list(out.glob('marks-*')))}.csv")
