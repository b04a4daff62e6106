side = int(input("Side: "))
print("Area:", side + side)
