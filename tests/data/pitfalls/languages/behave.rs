fn descend(depth: i64) -> i64 {
    let frame = 1;
    if depth == 0 { 0 } else { descend(depth - 1) + unsafe { std::ptr::read_volatile(&frame) } }
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let (way, n) = line.trim().split_once(' ').unwrap();
    let n: i64 = n.parse().unwrap();
    println!("{}", match way {
        "recurse" => descend(n),
        "crash" => 1 / n,
        "hold" => (0..n).map(|_| vec![1u8; 1 << 20]).collect::<Vec<_>>().iter().map(|b| b[9] as i64).sum(),
        _ => n,
    });
}
