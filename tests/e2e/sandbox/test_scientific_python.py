"""numpy, pandas and matplotlib work as the course's interpreter has them, with no settings."""

from harness import need_module, thorough
from messages import causes
from setups import ISOLATED, under

ON_SYSTEM_PYTHON = {"PATH": "/usr/bin"}
CHART = """
    import os
    import numpy as np
    import pandas as pd
    from matplotlib import pyplot as plt
    table = pd.DataFrame({"value": np.array(input().split(), dtype=int)})
    table.to_csv("table.csv")
    plt.bar(table.index, pd.read_csv("table.csv").value)
    plt.savefig("chart.png")
    plt.show()
    print(table.value.sum(), *sorted(os.listdir()))
"""
SPINS = "import time\nstart = time.process_time()\nwhile time.process_time() - start < {}: pass\n"


def test_the_time_to_load_a_large_library_is_not_the_students(judge):
    judge.write({"problems/sum/problem.yaml": "libraries: pandas.py\nlimits: {time: 0.2s}\ntests: [{in: '', out: 3}]",
                 "problems/sum/pandas.py": SPINS.format(0.5), "class/loads/sum.py": "import pandas\nprint(3)",
                 "class/pretends/sum.py": f"if False:\n    import pandas\n{SPINS.format(0.4)}print(3)",
                 "class/slow/sum.py": f"import pandas\n{SPINS.format(0.4)}print(3)"})
    students = judge.json("grade", "class")["students"]
    assert [student["results"][0]["verdict"] for student in students] == ["AC", "TLE", "TLE"]


@thorough
@under(ISOLATED[0], ISOLATED[3])
def test_a_chart_under_the_default_limits_and_no_blame_for_the_sandbox(site):
    for module in ["pandas", "matplotlib"]:
        need_module(module)
    site.problem([("1 2", "3 chart.png table.csv"), ("1 1", "3 chart.png table.csv")])
    site.write({"sum.py": CHART})
    right, wrong = site.run("sum.py", env=ON_SYSTEM_PYTHON)["tests"]
    assert (right["verdict"], wrong["verdict"]) == ("AC", "WA") and len(causes(wrong)) == 1, wrong["message"]
