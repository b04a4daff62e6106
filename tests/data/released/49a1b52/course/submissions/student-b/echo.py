open("echo.out", "w").write(open("echo.in").read())
