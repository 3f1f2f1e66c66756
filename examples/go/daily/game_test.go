package main

import "testing"

func TestMovesAndHints(t *testing.T) {
	dict, err := Open("../../words/english.txt", "", "")
	if err != nil {
		t.Fatal(err)
	}
	defer dict.Close()
	game := NewGame(dict, Puzzle{Begin: "cat", End: "cog", Par: 2})

	for _, move := range []struct {
		word    string
		verdict Verdict
		hint    string
		undo    bool
	}{
		{"dog", NotAMove, "cot", false},
		{"cxt", NotAWord, "cot", false},
		{" COT ", Unfinished, "cog", false},
		{"cat", Repeated, "cog", false},
		{"cwt", NotAWord, "cog", false},
		{"cut", Unfinished, "cot", true},
	} {
		if verdict, err := game.Move(move.word); verdict != move.verdict || err != nil {
			t.Errorf("%q: verdict %d, %v", move.word, verdict, err)
		}
		if hint, undo, err := game.Hint(); hint != move.hint || undo != move.undo || err != nil {
			t.Errorf("after %q: hint %q, undo %v, %v", move.word, hint, undo, err)
		}
	}
	if _, err := game.Move("cub\x00x"); err == nil {
		t.Error("a word with a NUL was accepted")
	}
}
