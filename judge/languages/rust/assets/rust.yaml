rust:
  name: Rust
  family: rust
  extensions: [.rs]
  tool: rustc
  locate: --print sysroot
  package: rustc
  # In a command, cargo would start a compiler for each core, and so pass the limit on processes.
  environment: {CARGO_BUILD_JOBS: "2"}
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
