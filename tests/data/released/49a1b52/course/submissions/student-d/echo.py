open("echo.out", "wb").write(b"\xff\x1b\n")
