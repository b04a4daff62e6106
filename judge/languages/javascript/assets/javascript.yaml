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
