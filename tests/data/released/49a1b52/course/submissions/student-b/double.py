print(int(input()) * 2, flush=True)
print("done", flush=True)
