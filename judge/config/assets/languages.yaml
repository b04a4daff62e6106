# The built-in languages. A course changes or adds rows in course.yaml; docs/languages.md explains the keys.

c:
  name: C
  family: c
  extensions: [.c]
  headers: [.h, .inc]
  conventions: gcc
  tool: gcc
  package: gcc
  libraries: [/usr/include, /usr/local/include, /usr/local/lib, "{prefix}/include"]
  flags: -std=gnu17 -O2
  compile: "{tool} {flags} {include_folders} -o {binary} -x c {sources} -lm -pthread"
  run: "{binary}"
  self_test: |
    #include <stdio.h>
    int main(void) {
      int a, b;
      if (scanf("%d %d", &a, &b) == 2) printf("%d\n", a + b);
      return 0;
    }

cpp:
  name: C++
  family: cpp
  extensions: [.cpp, .cc, .cxx, .c++]
  headers: [.h, .hpp, .hh, .hxx, .inc, .inl, .ipp, .tpp]
  conventions: gcc
  tool: g++
  package: g++
  libraries: [/usr/include, /usr/local/include, /usr/local/lib, "{prefix}/include"]
  flags: -std=gnu++17 -O2
  compile: "{tool} {flags} {include_folders} -o {binary} -x c++ {sources} -pthread"
  run: "{binary}"
  out_of_memory: ["instance of 'std::bad_alloc'"]
  self_test: |
    #include <iostream>
    int main() {
      int a, b;
      std::cin >> a >> b;
      std::cout << a + b << '\n';
    }

python:
  name: Python
  family: python
  extensions: [.py, .py3]
  tool: python3
  locate: [-S, -c, "import sys; print(sys.executable)"]
  package: python3
  folders: [/etc/python3*, "{prefix}/pyvenv.cfg", "{prefix}/share/zoneinfo"]
  libraries: [/usr/local/lib/python3*/*-packages, "{prefix}/lib/python3*/*-packages"]
  environment: {PYTHONHASHSEED: "0", PYTHONUTF8: "1", PYTHONPATH: "{search_path}", OPENBLAS_NUM_THREADS: "1"}
  compile:
    - "{tool}"
    - -IS
    - -c
    - "import sys; sys.tracebacklimit = 0; [compile(open(f, 'rb').read(), f, 'exec') for f in sys.argv[1:]]"
    - "{sources}"
  run: "{tool} -B {flags} {main}"
  out_of_memory: [MemoryError]
  stack_overflow: [RecursionError]
  crash: [Traceback (most recent call last)]
  self_test: |
    print(sum(map(int, input().split())))

java:
  name: Java
  family: java
  extensions: [.java]
  conventions: java
  tool: javac
  version: -version
  package: default-jdk-headless
  folders: [/etc/java-*, /usr/share/java, "{prefix}/conf", "{prefix}/release"]
  compile: >-
    {tool} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx1g -encoding UTF-8 -proc:none
    {flags} -d . {sources}
  # With reserved stack pages, a stack overflow takes several times the stack's size to report.
  # With the usual thresholds, a fifth of a short run goes on compiling library code that only its start uses.
  run: >-
    {tool_folder}/java -XX:+UseSerialGC -XX:-UsePerfData -XX:ActiveProcessorCount=1 -Xmx{memory_mib}m
    -Xms{memory_mib}m -XX:NewRatio=15 -Xss{stack_kib}k -XX:StackReservedPages=0 -Dfile.encoding=UTF-8
    -XX:Tier3InvocationThreshold=2000 -XX:Tier3MinInvocationThreshold=1000 -XX:Tier3CompileThreshold=15000
    -Djava.io.tmpdir=. -cp {program} {main_class}
  extra_memory: 96MiB
  out_of_memory: [java.lang.OutOfMemoryError]
  stack_overflow: [java.lang.StackOverflowError]
  crash: [Exception in thread]
  self_test: |
    public class Main {
      public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        System.out.println(in.nextInt() + in.nextInt());
      }
    }

pascal:
  name: Pascal
  family: pascal
  extensions: [.pas, .pp, .lpr, .dpr]
  headers: [.inc]
  tool: fpc
  version: -iV
  package: fp-compiler
  folders: [/etc/fpc*.cfg]
  flags: -O2
  compile: "{tool} -l- -v0 -vew {flags} -FE. -o{binary} {main}"
  run: "{binary}"
  out_of_memory: [Runtime error 203, EOutOfMemory]
  stack_overflow: [Runtime error 202]
  crash: [Runtime error, An unhandled exception]
  self_test: |
    var a, b: longint;
    begin
      readln(a, b);
      writeln(a + b);
    end.

rust:
  name: Rust
  family: rust
  extensions: [.rs]
  tool: rustc
  locate: --print sysroot
  package: rustc
  flags: --edition 2021 -O
  compile: "{tool} {flags} --crate-name main -C strip=debuginfo -o {binary} {main}"
  run: "{binary}"
  compile_time: 60s
  out_of_memory: [memory allocation of]
  stack_overflow: [has overflowed its stack]
  crash: ["thread '"]
  self_test: |
    fn main() {
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        println!("{}", line.split_whitespace().map(|n| n.parse::<i64>().unwrap()).sum::<i64>());
    }

go:
  name: Go
  family: go
  extensions: [.go]
  tool: go
  locate: env GOROOT
  version: version
  package: golang-go
  folders: [/usr/share/go-*, "{prefix}/src", "{prefix}/pkg", "{prefix}/go.env", "{prefix}/VERSION"]
  # GO_TELEMETRY_CHILD keeps Go from starting its telemetry, and from complaining that the sandbox forbids it.
  environment:
    {GOROOT: "{tool_folder}/..", CGO_ENABLED: "0", GO111MODULE: "off", GOTOOLCHAIN: local, GOMAXPROCS: "1",
     GOMEMLIMIT: "{memory_mib}MiB", JUDGE_STACK_KIB: "{stack_kib}", GO_TELEMETRY_CHILD: "2"}
  # The plain -trimpath would compile the standard library anew for every submission.
  compile: "{tool} build -gcflags=-trimpath={box}/work -ldflags=-w {flags} -o {binary} {sources}"
  run: "{binary}"
  # Go's stacks lie on the heap, so only Go can report an overflow. A stack doubles by being copied: growing one
  # to the memory limit would pass that limit anyway. The odd names clash with none of the submission's.
  extra_source: |
    package main
    import (judge_debug "runtime/debug"; judge_strconv "strconv"; judge_syscall "syscall")
    func init() {
        text, _ := judge_syscall.Getenv("JUDGE_STACK_KIB")
        kib, _ := judge_strconv.Atoi(text)
        if kib > 0 { judge_debug.SetMaxStack(kib*1024 - 1) }
    }
  compile_time: 90s
  out_of_memory: [out of memory]
  stack_overflow: ["fatal error: stack overflow"]
  crash: ["panic: ", "fatal error: "]
  self_test: |
    package main
    import "fmt"
    func main() {
        var a, b int
        fmt.Scan(&a, &b)
        fmt.Println(a + b)
    }

javascript:
  name: JavaScript
  family: javascript
  extensions: [.js, .mjs, .cjs]
  tool: node
  locate: -p process.execPath
  package: nodejs
  folders: [/usr/share/nodejs, /etc/ssl/openssl.cnf, "{prefix}/ssl/openssl.cnf"]
  compile: "{tool} --check {main}"
  run: "{tool} --max-old-space-size={memory_mib} --stack-size={stack_kib} {flags} {main}"
  extra_memory: 64MiB
  out_of_memory: [JavaScript heap out of memory, Array buffer allocation failed]
  stack_overflow: [Maximum call stack size exceeded]
  crash: ["    at ", Node.js v]
  self_test: |
    const [a, b] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
    console.log(a + b);
