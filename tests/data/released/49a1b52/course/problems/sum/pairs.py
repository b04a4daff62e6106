def pair(size, seed):
    return size, seed % (size + 1)
