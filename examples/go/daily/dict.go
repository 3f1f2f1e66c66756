package main

// #cgo pkg-config: wordladder
// #include <stdlib.h>
// #include <wordladder.h>
import "C"

import (
	"errors"
	"fmt"
	"log"
	"strings"
	"unsafe"
)

// Dict may be shared by any number of goroutines. It has no finaliser, which could free it in the
// middle of a call: Close it once they are done.
type Dict struct{ handle *C.wl_dict }

// Verdict is the judgement of a ladder.
type Verdict int

// The verdicts of Dict.Check.
const (
	Solved     Verdict = C.WL_CHECK_OK
	WrongStart Verdict = C.WL_CHECK_WRONG_START
	NotAMove   Verdict = C.WL_CHECK_NOT_A_MOVE
	NotAWord   Verdict = C.WL_CHECK_NOT_A_WORD
	Repeated   Verdict = C.WL_CHECK_REPEATED
	Unfinished Verdict = C.WL_CHECK_UNFINISHED
)

// Open builds a dictionary from word-list files. The last two paths may be empty.
func Open(wordsPath, commonPath, bannedPath string) (*Dict, error) {
	var lists [3]*C.wl_words
	var details C.wl_error
	for i, path := range []string{wordsPath, commonPath, bannedPath} {
		if path == "" {
			continue
		}
		text := C.CString(path)
		defer C.free(unsafe.Pointer(text))
		if err := explain(path, C.wl_words_load(text, nil, &lists[i], &details), &details); err != nil {
			return nil, err
		}
		defer C.wl_words_free(lists[i])
	}
	words, common, banned := lists[0], lists[1], lists[2]
	options := C.wl_dict_options{
		size:   C.sizeof_wl_dict_options,
		common: C.wl_words_array(common), common_count: C.wl_words_count(common),
		banned: C.wl_words_array(banned), banned_count: C.wl_words_count(banned),
		flags: C.WL_DICT_LOWERCASE_ONLY | C.WL_DICT_LETTERS_ONLY,
	}
	var handle *C.wl_dict
	code := C.wl_dict_new(C.wl_words_array(words), C.wl_words_count(words), &options, &handle, &details)
	if err := explain(wordsPath, code, &details); err != nil {
		return nil, err
	}
	return &Dict{handle}, nil
}

// Close frees the dictionary.
func (d *Dict) Close() {
	C.wl_dict_free(d.handle)
	d.handle = nil
}

// Puzzle returns the solution of the seed's puzzle, or nil if there is none.
func (d *Dict) Puzzle(seed uint64, letters, length int, avoid []string) ([]string, error) {
	array, err := cStrings(avoid...)
	if err != nil {
		return nil, err
	}
	defer free(array)
	options := C.wl_puzzle_options{
		size:  C.sizeof_wl_puzzle_options,
		avoid: &array[0], avoid_count: C.size_t(len(avoid)),
		seed: C.uint64_t(seed), letters: C.uint32_t(letters), length: C.uint32_t(length),
	}
	var solution *C.wl_words
	code := C.wl_dict_puzzle(d.handle, &options, &solution)
	return take(solution), failure(code)
}

// Ladder returns the most familiar shortest ladder, or nil if there is none.
func (d *Dict) Ladder(begin, end string) ([]string, error) {
	array, err := cStrings(begin, end)
	if err != nil {
		return nil, err
	}
	defer free(array)
	var ladder *C.wl_words
	code := C.wl_dict_ladder(d.handle, array[0], array[1], &ladder)
	return take(ladder), failure(code)
}

// Check judges the words played so far.
func (d *Dict) Check(begin, end string, played []string) (Verdict, error) {
	array, err := cStrings(append([]string{begin, end}, played...)...)
	if err != nil {
		return Unfinished, err
	}
	defer free(array)
	code := C.wl_dict_check(d.handle, array[0], array[1], &array[2], C.size_t(len(played)), nil)
	return Verdict(code), failure(code)
}

// cStrings returns the words and then nil. The array is C memory too, because an option struct
// must not point into Go's.
func cStrings(words ...string) ([]*C.char, error) {
	if strings.ContainsRune(strings.Join(words, ""), 0) {
		return nil, errors.New("a word holds a NUL character")
	}
	count := len(words) + 1
	array := unsafe.Slice((**C.char)(C.calloc(C.size_t(count), C.sizeof_uintptr_t)), count)
	for i, word := range words {
		array[i] = C.CString(word)
	}
	return array, nil
}

func free(array []*C.char) {
	for _, text := range array {
		C.free(unsafe.Pointer(text))
	}
	C.free(unsafe.Pointer(&array[0]))
}

// take copies a list into Go's memory and frees it.
func take(list *C.wl_words) (words []string) {
	defer C.wl_words_free(list)
	for _, text := range unsafe.Slice(C.wl_words_array(list), C.wl_words_count(list)) {
		words = append(words, C.GoString(text))
	}
	return words
}

func failure(code C.int) error {
	if code < 0 {
		return errors.New(C.GoString(C.wl_strerror(code)))
	}
	return nil
}

// explain returns an error with its details, and logs a warning.
func explain(path string, code C.int, details *C.wl_error) error {
	message := C.GoString(&details.message[0])
	if code < 0 {
		return fmt.Errorf("%s: %s", path, message)
	}
	if message != "" {
		log.Printf("%s: %s", path, message)
	}
	return nil
}
