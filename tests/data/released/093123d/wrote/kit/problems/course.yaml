# Written by judge pack, and replaced by the next.
schema: 1
time_factor: 2
