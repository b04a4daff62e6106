const descend = (depth) => (depth === 0 ? 0 : descend(depth - 1) + 1);
const [way, word] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(" ");
let n = Number(word);
const blocks = [];
if (way === "recurse") n = descend(n);
if (way === "crash") n = blocks[0].length;
while (way === "hold" && blocks.length < n) blocks.push(new Array(1 << 17).fill(0.5));
console.log(n);
