side = input("Side: ")
print("Area:", side * side)
