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
