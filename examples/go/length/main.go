// Command length makes the one call from Go.
package main

// #cgo pkg-config: wordladder
// #include <stdlib.h>
// #include <wordladder.h>
import "C"

import (
	"fmt"
	"log"
	"unsafe"
)

func main() {
	var words []*C.char
	for _, word := range []string{"hit", "hot", "dot", "dog", "lot", "log", "cog"} {
		text := C.CString(word)
		defer C.free(unsafe.Pointer(text))
		words = append(words, text)
	}
	length := C.wl_ladder_length(words[0], words[6], &words[0], C.size_t(len(words)))
	if length < 0 {
		log.Fatal(C.GoString(C.wl_strerror(length)))
	}
	fmt.Println(length)
}
