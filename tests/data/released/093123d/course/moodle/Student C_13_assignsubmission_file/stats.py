def average(values):
    return 0
