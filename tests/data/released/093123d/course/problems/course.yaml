time_factor: 2
time_zone: Europe/Berlin
assignments:
  hw1:
    problems: [sum, double, area, stats, shout, hello, negate]
    weight: 2
    weights: {sum: 2}
    deadline: 2026-03-01 23:59
    late: {penalty: 10%, per: 1d, most: 25%}
    extensions: {13: 2d}
  hw2:
    problems: [negate]
