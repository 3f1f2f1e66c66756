package wordladder

// #include <wordladder.h>
import "C"

import (
	"math"
	"runtime"
	"sync"
)

const maxLadders = 1_000_000

// Conditions bind the words between a ladder's two ends.
type Conditions struct {
	Avoid         []string // words not to pass through, such as those already played
	CommonOnly    bool
	FamiliarFirst bool // for Ladder: as few uncommon words as possible, even if it is longer
	NoShortcuts   bool // only successive words are one move apart
	MaxLadders    int  // for LaddersOfLength; 0 is 1,000
}

func (c *Conditions) raw(args *arguments) *C.wl_ladder_options {
	if c == nil {
		return nil
	}
	raw := C.wl_ladder_options{
		size:        C.sizeof_wl_ladder_options,
		max_ladders: args.uint32("MaxLadders", c.MaxLadders),
		flags:       flags(c.CommonOnly, c.FamiliarFirst, c.NoShortcuts),
	}
	raw.avoid, raw.avoid_count = args.list(c.Avoid)
	return &raw
}

// Ladder returns the most familiar of the shortest ladders that meet the conditions, or nil.
func (d *Dictionary) Ladder(begin, end string, conditions *Conditions) ([]string, error) {
	var args arguments
	first, last, raw := args.text(begin), args.text(end), conditions.raw(&args)
	return d.askWords(&args, func(out **C.wl_words) C.int {
		return C.wl_dict_ladder_with(d.handle, first, last, raw, out)
	})
}

// AllLadders returns every shortest ladder. There can be very many, so look at their Count.
func (d *Dictionary) AllLadders(begin, end string) (*Ladders, error) {
	var args arguments
	first, last := args.text(begin), args.text(end)
	// They share their words, however many there are.
	return d.askLadders(&args, float64(d.Len()), func(out **C.wl_ladders) C.int {
		return C.wl_dict_all_ladders(d.handle, first, last, out)
	})
}

// LaddersOfLength returns the first MaxLadders ladders of exactly length words, shortest or not.
func (d *Dictionary) LaddersOfLength(begin, end string, length int, conditions *Conditions) (*Ladders, error) {
	var args arguments
	first, last, raw := args.text(begin), args.text(end), conditions.raw(&args)
	words := args.uint32("length", length)
	ladders, err := d.askLadders(&args, math.Inf(1), func(out **C.wl_ladders) C.int {
		return C.wl_dict_ladders_of_length(d.handle, first, last, words, raw, out)
	})
	if raw != nil && raw.max_ladders > maxLadders {
		explain(err, ErrLimit, "over a million ladders; lower `MaxLadders`")
	}
	explain(err, ErrArgument, "the length must not be 0, and `FamiliarFirst` must not be set")
	return ladders, err
}

func (d *Dictionary) askLadders(args *arguments, mostWords float64, query func(**C.wl_ladders) C.int) (*Ladders, error) {
	var handle *C.wl_ladders
	length, err := d.ask(args, func() C.int { return query(&handle) })
	if err != nil {
		return nil, err
	}
	ladders := &Ladders{handle: handle, count: uint64(C.wl_ladders_count(handle))}
	ladders.bytes = bytesPerListingWord * int64(math.Min(float64(ladders.count)*float64(length), mostWords))
	runtime.SetFinalizer(ladders, (*Ladders).Close)
	hold(ladders.bytes)
	return ladders, nil
}

// Ladders lists ladders of one length. It may outlive its Dictionary.
type Ladders struct {
	lock     sync.Mutex
	handle   *C.wl_ladders
	count    uint64
	bytes    int64
	isClosed bool
}

// Count returns how many ladders there are in all, or the largest uint64 if there are more.
func (l *Ladders) Count() uint64 {
	if l == nil {
		return 0
	}
	return l.count
}

// Next returns the next ladder, or nil after the last.
func (l *Ladders) Next() ([]string, error) {
	if l == nil {
		return nil, closed()
	}
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.isClosed {
		return nil, closed()
	}
	var list *C.wl_words
	_, err := answer(C.wl_ladders_next(l.handle, &list))
	return take(list), err
}

// Close frees the memory now, not after garbage collection. It may be repeated, and returns nil.
func (l *Ladders) Close() error {
	if l == nil {
		return nil
	}
	l.lock.Lock()
	defer l.lock.Unlock()
	C.wl_ladders_free(l.handle)
	release(l.bytes)
	l.handle, l.bytes, l.isClosed = nil, 0, true
	return nil
}
