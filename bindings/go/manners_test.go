package wordladder

import (
	"errors"
	"runtime"
	"strings"
	"sync"
	"testing"
)

var someWords = []string{"cold", "cord", "card", "ward", "warm"}

func TestCloseWhileAsking(t *testing.T) {
	for round := 0; round < 200; round++ {
		d := must(NewDictionary(someWords, nil))
		ladders := must(d.AllLadders("cold", "warm"))
		var all sync.WaitGroup
		for i := 0; i < 6; i++ {
			all.Add(1)
			go func(closes bool) {
				defer all.Done()
				for j := 0; j < 20; j++ {
					if lengths, err := d.LengthsTo("warm"); lengths["cold"] != 5 && !errors.Is(err, ErrClosed) {
						t.Error(lengths, err)
					}
					if closes && j > 5 {
						d.Close()
					}
				}
			}(i%3 == 0)
		}
		all.Wait()
		if _, err := d.LadderLength("cold", "warm"); !errors.Is(err, ErrClosed) || d.Len() != 0 {
			t.Fatal("open after Close")
		}
		if len(must(ladders.Next())) != 5 || ladders.Close() != nil || ladders.Close() != nil {
			t.Fatal("the ladders did not outlive their dictionary")
		}
		if _, err := ladders.Next(); !errors.Is(err, ErrClosed) {
			t.Fatal(err)
		}
	}
}

func TestCollectionDuringACall(t *testing.T) {
	done := make(chan bool)
	go func() {
		for {
			select {
			case <-done:
				return
			default:
				runtime.GC()
			}
		}
	}()
	for i := 0; i < 10; i++ {
		if ladder := must(must(English(nil)).Longest(3)); len(ladder) < 8 {
			t.Error(ladder)
		}
	}
	done <- true
}

func TestBadValues(t *testing.T) {
	d := must(NewDictionary(someWords, nil))
	_, negative := d.Puzzle(&PuzzleOptions{Length: -1})
	_, badEnd := d.Puzzle(&PuzzleOptions{End: "zzz"})
	_, surrogate := d.Find("\xED\xA0\x80")
	_, missing := LoadWords("no such file", nil)
	_, phrases := ParseWords([]byte("a b\nc d"), nil)
	_, both := NewDictionary(nil, &Options{Jamo: true, Graphemes: true})
	_, tries := d.Puzzle(&PuzzleOptions{Length: 9, MaxTries: 1})
	for _, c := range []struct {
		err  error
		code Code
		says string
	}{
		{negative, ErrArgument, "`Length`"}, {badEnd, ErrArgument, "`End`"}, {surrogate, ErrEncoding, "UTF-8"},
		{missing, ErrIO, "no such file"}, {phrases, ErrFormat, "`LayoutFirstField`"},
		{both, ErrArgument, "`Jamo`"}, {tries, ErrGaveUp, "`MaxTries`"},
	} {
		if !errors.Is(c.err, c.code) || !strings.Contains(c.err.Error(), c.says) {
			t.Errorf("%v is not %v with %s", c.err, c.code, c.says)
		}
	}
}

func TestUntrimmedExtraWordsGetAWarning(t *testing.T) {
	for _, common := range [][]string{nil, {}} {
		var heard string
		must(EnglishEdition(2, []string{"qold\n"}, &Options{Common: common, Warn: func(w Warning) { heard += w.Message }}))
		if strings.Count(heard, "most extra words end in") != 1 {
			t.Error(heard)
		}
	}
}

func TestBytesBesideAPointer(t *testing.T) {
	upload := &struct {
		name *string
		buf  [16]byte
	}{name: new(string)}
	if words := must(ParseWords(upload.buf[:copy(upload.buf[:], "cold\ncord")], nil)); len(words) != 2 {
		t.Error(words)
	}
}

func TestNilIsClosed(t *testing.T) {
	var d *Dictionary
	var ladders *Ladders
	_, puzzle := d.Puzzle(nil)
	_, all := d.AllLadders("a", "b")
	_, components := d.Components()
	_, next := ladders.Next()
	for _, err := range []error{puzzle, all, components, next} {
		if !errors.Is(err, ErrClosed) {
			t.Error(err)
		}
	}
	if d.Close() != nil || ladders.Close() != nil || d.Len() != 0 || ladders.Count() != 0 {
		t.Error("nil is not empty")
	}
}

func TestDroppedListingsAreFreed(t *testing.T) {
	english := must(English(nil))
	for i := 0; i < 40; i++ {
		must(english.LaddersOfLength("cold", "warm", 12, &Conditions{MaxLadders: 100_000}))
		if held := heldBytes.Load(); held == 0 || held > 400<<20 {
			t.Fatal(held, "bytes are held")
		}
	}
}
