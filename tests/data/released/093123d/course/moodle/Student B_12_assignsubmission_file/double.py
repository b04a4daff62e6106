print(3 * int(input()), flush=True)
