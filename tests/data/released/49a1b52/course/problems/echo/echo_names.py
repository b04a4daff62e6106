INPUT, OUTPUT = "echo.in", "echo.out"
