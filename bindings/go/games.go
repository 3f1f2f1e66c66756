package wordladder

// #include <wordladder.h>
import "C"

import "math"

// Verdict is the judgement of a ladder.
type Verdict int

// The verdicts.
const (
	OK         Verdict = C.WL_CHECK_OK          // sound and finished, though perhaps not shortest
	WrongStart Verdict = C.WL_CHECK_WRONG_START // the first word is not begin
	NotAMove   Verdict = C.WL_CHECK_NOT_A_MOVE  // not one move from the word before
	NotAWord   Verdict = C.WL_CHECK_NOT_A_WORD  // not in the dictionary
	Repeated   Verdict = C.WL_CHECK_REPEATED    // played earlier
	Unfinished Verdict = C.WL_CHECK_UNFINISHED  // sound so far
)

var verdictNames = map[Verdict]string{
	OK: "ok", WrongStart: "wrong start", NotAMove: "not a move", NotAWord: "not a word",
	Repeated: "repeated", Unfinished: "unfinished",
}

func (v Verdict) String() string { return verdictNames[v] }

// Check judges a player's ladder. With the verdict comes the index of the word at fault, or else
// the number of words. An end that is empty is not checked. After an error the verdict is Unfinished.
func (d *Dictionary) Check(ladder []string, begin, end string) (Verdict, int, error) {
	var args arguments
	var at C.size_t
	first, last := args.optionalText(begin), args.optionalText(end)
	list, count := args.list(ladder)
	verdict, err := d.ask(&args, func() C.int { return C.wl_dict_check(d.handle, first, last, list, count, &at) })
	if err != nil {
		return Unfinished, len(ladder), err
	}
	return Verdict(verdict), int(at), nil
}

// Hint returns the quickest way to finish a game by common words alone, or nil. With it comes how
// many of the played words to keep, and the ladder starts at the last of those. If all are kept,
// its second word is the next move. Otherwise the player should take back the rest.
func (d *Dictionary) Hint(played []string, end string) (ladder []string, kept int, err error) {
	var args arguments
	var wordsKept C.size_t
	last := args.text(end)
	list, count := args.list(played)
	ladder, err = d.askWords(&args, func(out **C.wl_words) C.int {
		return C.wl_dict_hint(d.handle, last, list, count, &wordsKept, out)
	})
	return ladder, int(wordsKept), err
}

// PuzzleOptions say which puzzle to make.
type PuzzleOptions struct {
	Seed        uint64
	Letters     int      // of the first word and the last; 0 is any
	Length      int      // the number of words in the solution; 0 is 5
	Differences int      // the places at which the ends differ; 0 is any, and fewer is harder
	Unique      bool     // there is only one shortest ladder
	End         string   // a fixed last word; empty is any
	Avoid       []string // words that may be neither first nor last
	MaxTries    int      // how many last words to try; 0 is 10,000

	Gap  int           // for Puzzles: an end of one is not an end of the next so many
	Warn func(Warning) // for Puzzles: hears that there are too few, in place of the standard logger
}

func (options *PuzzleOptions) raw(args *arguments) *C.wl_puzzle_options {
	if options == nil {
		return nil
	}
	raw := C.wl_puzzle_options{
		size:        C.sizeof_wl_puzzle_options,
		end:         args.optionalText(options.End),
		seed:        C.uint64_t(options.Seed),
		letters:     args.uint32("Letters", options.Letters),
		length:      args.uint32("Length", options.Length),
		max_tries:   args.uint32("MaxTries", options.MaxTries),
		flags:       flags(options.Unique),
		differences: args.uint32("Differences", options.Differences),
	}
	raw.avoid, raw.avoid_count = args.list(options.Avoid)
	return &raw
}

// Puzzle returns the solution of the seed's puzzle, which is the same in every release, or nil.
func (d *Dictionary) Puzzle(options *PuzzleOptions) ([]string, error) {
	var args arguments
	raw := options.raw(&args)
	solution, err := d.askWords(&args, func(out **C.wl_words) C.int { return C.wl_dict_puzzle(d.handle, raw, out) })
	explain(err, ErrArgument, "`Length` must not be 1, and `End` must be a listed word with `Letters` letters")
	if d != nil && d.hasBudget {
		explain(err, ErrGaveUp, "gave up; raise `MaxTries` or `MaxSteps`")
	}
	explain(err, ErrGaveUp, "gave up; raise `MaxTries`")
	return solution, err
}

// Puzzles returns a calendar or a worksheet: the solutions of up to count puzzles, no two with the
// same ends. If the words run out, a warning says what would give more.
func (d *Dictionary) Puzzles(count int, options *PuzzleOptions) (*Ladders, error) {
	if options == nil {
		options = &PuzzleOptions{}
	}
	var args arguments
	var details C.wl_error
	var result C.int
	raw, wanted, gap := options.raw(&args), args.uint32("count", count), args.uint32("Gap", options.Gap)
	series, err := d.askLadders(&args, math.Inf(1), func(out **C.wl_ladders) C.int {
		result = C.wl_dict_puzzles(d.handle, raw, wanted, gap, out, &details)
		return result
	})
	if detailed := report(result, &details, options.Warn); detailed != nil {
		return nil, detailed
	}
	return series, err
}

// Longest returns a longest of the shortest ladders between words of so many letters (0 is any).
func (d *Dictionary) Longest(letters int) ([]string, error) {
	var args arguments
	count := args.uint32("letters", letters)
	return d.askWords(&args, func(out **C.wl_words) C.int { return C.wl_dict_longest(d.handle, count, out) })
}

// LengthsTo returns, for each word, the length of a shortest ladder from it to end, or 0.
func (d *Dictionary) LengthsTo(end string) (map[string]int, error) {
	var args arguments
	last := args.text(end)
	return byWord(d, &args, func(array *C.int, count C.size_t) C.int {
		return C.wl_dict_lengths_to(d.handle, last, array, count)
	})
}

// Components returns, for each word, a number that it shares with just the words that a ladder
// joins it to.
func (d *Dictionary) Components() (map[string]int, error) {
	return byWord(d, &arguments{}, func(array *C.uint32_t, count C.size_t) C.int {
		return C.wl_dict_components(d.handle, array, count)
	})
}

func byWord[T ~int32 | ~uint32](d *Dictionary, args *arguments, fill func(*T, C.size_t) C.int) (map[string]int, error) {
	// If this fails the dictionary is closed, which ask reports.
	words, _ := d.Words()
	values := make([]T, len(words)+1)
	if _, err := d.ask(args, func() C.int { return fill(&values[0], C.size_t(len(words))) }); err != nil {
		return nil, err
	}
	result := make(map[string]int, len(words))
	for i, word := range words {
		result[word] = int(values[i])
	}
	return result, nil
}
