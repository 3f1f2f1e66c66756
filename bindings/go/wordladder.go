// Package wordladder solves word ladders in any alphabet, and makes puzzles of them.
//
// A ladder is a run of words, each one letter from the one before, and its length counts words.
// No ladder is a length of 0 or a nil slice, not an error. A nil options pointer is all defaults.
//
// The package needs cgo.
package wordladder

// #include <wordladder.h>
import "C"

// Version returns the version of the C library in use.
func Version() string { return C.GoString(C.wl_version()) }

// LadderLength returns the number of words in a shortest ladder through words, or 0. The end must be
// among them; begin need not be. Case matters, and nothing is trimmed.
func LadderLength(begin, end string, words []string) (int, error) {
	var args arguments
	defer args.free()
	first, last := args.text(begin), args.text(end)
	list, count := args.list(words)
	if args.err != nil {
		return 0, args.err
	}
	return answer(C.wl_ladder_length(first, last, list, count))
}
