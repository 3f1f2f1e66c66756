package wordladder

// #include <wordladder.h>
import "C"

import (
	"math"
	"runtime"
	"sync"
	"unsafe"
)

// Options say how to build a Dictionary.
type Options struct {
	Banned []string // left out, though they can still begin a ladder
	Common []string // the words that players know, commonest first
	Rules  []string // a language's own letters, such as "ij", "ё=е", "ß=s s" and "-="

	MatchCase     bool
	LowercaseOnly bool // leave out entries with a capital
	LettersOnly   bool // leave out entries such as "cold's" and "3rd"
	AddRemove     bool // adding or removing a letter is a move too
	Anagram       bool // rearranging the letters is a move too
	IgnoreAccents bool
	Turkic        bool // I is the capital of ı, and İ of i
	Graphemes     bool // a letter is what a reader sees as one
	Jamo          bool // a Hangul syllable is two or three letters

	MaxSteps   int           // bounds each Puzzle, Puzzles, Longest and LaddersOfLength
	TableBytes int           // memory to spend on making LadderLength faster
	Warn       func(Warning) // hears of a doubtful list, in place of the standard logger
}

// Dictionary is a word list prepared for many questions. Any number of goroutines may share one.
type Dictionary struct {
	lock   sync.RWMutex
	handle *C.wl_dict
	bytes  int64
	// hasBudget says whether MaxSteps was set.
	hasBudget bool
}

// NewDictionary builds a dictionary from a copy of words.
func NewDictionary(words []string, options *Options) (*Dictionary, error) {
	return build(&arguments{}, words, options, func(list **C.char, count C.size_t, raw *C.wl_dict_options, out **C.wl_dict, details *C.wl_error) C.int {
		return C.wl_dict_new(list, count, raw, out, details)
	})
}

func build(
	args *arguments,
	words []string,
	options *Options,
	builder func(**C.char, C.size_t, *C.wl_dict_options, **C.wl_dict, *C.wl_error) C.int,
) (*Dictionary, error) {
	if options == nil {
		options = &Options{}
	}
	defer args.free()
	raw := C.wl_dict_options{
		size: C.sizeof_wl_dict_options,
		flags: flags(options.MatchCase, options.LowercaseOnly, options.LettersOnly, options.AddRemove,
			options.Anagram, options.IgnoreAccents, options.Turkic, options.Graphemes, options.Jamo),
		max_steps:   args.size("MaxSteps", options.MaxSteps),
		table_bytes: args.size("TableBytes", options.TableBytes),
	}
	list, count := args.list(words)
	raw.banned, raw.banned_count = args.list(options.Banned)
	raw.common, raw.common_count = args.list(options.Common)
	raw.rules, raw.rule_count = args.list(options.Rules)
	if args.err != nil {
		return nil, args.err
	}
	var handle *C.wl_dict
	var details C.wl_error
	result := builder(list, count, &raw, &handle, &details)
	size := float64(C.wl_dict_count(handle))
	// A whole table takes less than half a byte for each pair of words.
	bytes := bytesPerWord*size + math.Min(float64(options.TableBytes), size*size/2)
	d := &Dictionary{handle: handle, bytes: int64(bytes), hasBudget: options.MaxSteps > 0}
	runtime.SetFinalizer(d, (*Dictionary).Close)
	hold(d.bytes)
	if err := report(result, &details, options.Warn); err != nil {
		return nil, err
	}
	return d, nil
}

// Close frees the memory now, not after garbage collection. It waits for questions that are being
// answered, and later ones get ErrClosed. It may be repeated, and always returns nil.
func (d *Dictionary) Close() error {
	if d == nil {
		return nil
	}
	d.lock.Lock()
	defer d.lock.Unlock()
	C.wl_dict_free(d.handle)
	release(d.bytes)
	d.handle, d.bytes = nil, 0
	return nil
}

// ask runs query, unless args has an error, and frees args. Unlocking afterwards also keeps the
// finaliser from running during the call.
func (d *Dictionary) ask(args *arguments, query func() C.int) (int, error) {
	defer args.free()
	if d == nil {
		return 0, closed()
	}
	d.lock.RLock()
	defer d.lock.RUnlock()
	if d.handle == nil {
		return 0, closed()
	}
	if args.err != nil {
		return 0, args.err
	}
	return answer(query())
}

func (d *Dictionary) askWords(args *arguments, query func(**C.wl_words) C.int) ([]string, error) {
	var list *C.wl_words
	_, err := d.ask(args, func() C.int { return query(&list) })
	return take(list), err
}

// Len returns the number of words, which is 0 after Close.
func (d *Dictionary) Len() int {
	count, _ := d.ask(&arguments{}, func() C.int { return C.int(C.wl_dict_count(d.handle)) })
	return count
}

// Words returns a copy of all the words, in word order.
func (d *Dictionary) Words() (words []string, err error) {
	_, err = d.ask(&arguments{}, func() C.int {
		words = make([]string, C.wl_dict_count(d.handle))
		for i := range words {
			words[i] = C.GoString(C.wl_dict_get(d.handle, C.size_t(i)))
		}
		return 0
	})
	return words, err
}

// Find returns the index of word in word order, or -1.
func (d *Dictionary) Find(word string) (int, error) {
	var args arguments
	var index C.size_t
	text := args.text(word)
	if found, err := d.ask(&args, func() C.int { return C.wl_dict_find(d.handle, text, &index) }); found == 0 {
		return -1, err
	}
	return int(index), nil
}

// Contains reports whether word is in the dictionary.
func (d *Dictionary) Contains(word string) (bool, error) {
	index, err := d.Find(word)
	return index >= 0, err
}

// Common returns the common words, commonest first.
func (d *Dictionary) Common() ([]string, error) {
	return d.askWords(&arguments{}, func(out **C.wl_words) C.int { return C.wl_dict_common(d.handle, out) })
}

// Letters returns the letters of any word as this dictionary counts them: a game's tiles.
func (d *Dictionary) Letters(word string) ([]string, error) {
	var args arguments
	text := args.text(word)
	return d.askWords(&args, func(out **C.wl_words) C.int { return C.wl_dict_letters(d.handle, text, out) })
}

// Neighbors returns the words one move from word, in word order.
func (d *Dictionary) Neighbors(word string) ([]string, error) {
	var args arguments
	text := args.text(word)
	return d.askWords(&args, func(out **C.wl_words) C.int { return C.wl_dict_neighbors(d.handle, text, out) })
}

// LadderLength returns the number of words in a shortest ladder, or 0. Begin need not be listed.
func (d *Dictionary) LadderLength(begin, end string) (int, error) {
	var args arguments
	args.checkText(begin, 0)
	args.checkText(end, 0)
	// Plain bytes may stay in Go's memory, which spares four calls into C.
	both := []byte(begin + "\x00" + end + "\x00")
	first, last := (*C.char)(unsafe.Pointer(&both[0])), (*C.char)(unsafe.Pointer(&both[len(begin)+1]))
	return d.ask(&args, func() C.int { return C.wl_dict_ladder_length(d.handle, first, last) })
}
