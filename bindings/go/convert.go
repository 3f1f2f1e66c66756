package wordladder

// #include <stdlib.h>
// #include <wordladder.h>
import "C"

import (
	"fmt"
	"math"
	"strings"
	"unsafe"
)

// arguments holds one call's values in C memory, since an option struct must not point into Go's.
// It keeps the first error, to be looked at once before the call.
type arguments struct {
	blocks []unsafe.Pointer
	err    error
}

func (a *arguments) free() {
	for _, block := range a.blocks {
		C.free(block)
	}
}

func (a *arguments) fail(code Code, position int, message string) {
	if a.err == nil {
		a.err = &Error{code, position, message}
	}
}

func (a *arguments) checkText(text string, position int) {
	if strings.IndexByte(text, 0) >= 0 {
		a.fail(ErrArgument, position, "a string holds a NUL character; remove it")
	}
}

func (a *arguments) text(text string) *C.char {
	a.checkText(text, 0)
	copied := C.CString(text)
	a.blocks = append(a.blocks, unsafe.Pointer(copied))
	return copied
}

func (a *arguments) optionalText(text string) *C.char {
	if text == "" {
		return nil
	}
	return a.text(text)
}

// list puts the array and all its strings in one block.
func (a *arguments) list(words []string) (**C.char, C.size_t) {
	if len(words) == 0 {
		return nil, 0
	}
	if len(words) > C.WL_MAX_WORDS {
		a.fail(ErrLimit, 0, "over 100 million words; remove the rest")
		return nil, 0
	}
	arrayBytes, textBytes := len(words)*int(unsafe.Sizeof(uintptr(0))), 0
	for i, word := range words {
		a.checkText(word, i+1)
		textBytes += len(word) + 1
	}
	// Unlike C.malloc, C.calloc does not end the program when it fails.
	block := C.calloc(C.size_t(arrayBytes+textBytes), 1)
	if block == nil {
		a.fail(ErrMemory, 0, "out of memory")
		return nil, 0
	}
	a.blocks = append(a.blocks, block)
	array := unsafe.Slice((**C.char)(block), len(words))
	room := unsafe.Slice((*byte)(block), arrayBytes+textBytes)[arrayBytes:]
	for i, word := range words {
		array[i] = (*C.char)(unsafe.Pointer(&room[0]))
		room = room[copy(room, word)+1:]
	}
	return &array[0], C.size_t(len(words))
}

func (a *arguments) size(name string, value int) C.size_t {
	if value < 0 {
		a.fail(ErrArgument, 0, fmt.Sprintf("`%s` is negative", name))
	}
	return C.size_t(value)
}

func (a *arguments) uint32(name string, value int) C.uint32_t {
	if uint64(a.size(name, value)) > math.MaxUint32 {
		a.fail(ErrArgument, 0, fmt.Sprintf("`%s` does not fit in 32 bits", name))
	}
	return C.uint32_t(value)
}

// flags takes them in the order of their bits.
func flags(values ...bool) (bits C.uint32_t) {
	for bit, isSet := range values {
		if isSet {
			bits |= 1 << bit
		}
	}
	return bits
}

// take copies and frees a list.
func take(list *C.wl_words) []string {
	if list == nil {
		return nil
	}
	defer C.wl_words_free(list)
	words := make([]string, C.wl_words_count(list))
	for i, word := range unsafe.Slice(C.wl_words_array(list), len(words)) {
		words[i] = C.GoString(word)
	}
	return words
}
