hello: hello.c
	cc -o hello hello.c
