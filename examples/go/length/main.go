// Command length makes the one call from Go.
package main

import (
	"fmt"
	"log"

	"wordladder"
)

func main() {
	length, err := wordladder.LadderLength("hit", "cog", []string{"hot", "dot", "dog", "lot", "log", "cog"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(length)
}
