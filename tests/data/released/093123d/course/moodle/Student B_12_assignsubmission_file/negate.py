print(-int(input("Number: ")))
