package main

import "fmt"

func descend(depth int) int {
	if depth == 0 {
		return 0
	}
	return descend(depth-1) + 1
}

var blocks [][]byte

func main() {
	var way string
	var n int
	fmt.Scan(&way, &n)
	if way == "recurse" {
		n = descend(n)
	}
	if way == "crash" {
		n = 1 / n
	}
	for way == "hold" && len(blocks) < n {
		block := make([]byte, 1<<20)
		for at := 0; at < len(block); at += 4096 {
			block[at] = 1
		}
		blocks = append(blocks, block)
	}
	fmt.Println(n)
}
