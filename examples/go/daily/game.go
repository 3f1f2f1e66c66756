package main

import (
	"fmt"
	"strings"
	"time"
)

// Puzzle is one day's task. Store it once it is published: an edit to the lists can change it.
type Puzzle struct {
	Day        time.Time
	Begin, End string
	Par        int
}

// parByWeekday starts on Sunday. Par counts moves, so a solution has one word more.
var parByWeekday = [7]int{5, 3, 3, 4, 4, 4, 5}

// Calendar makes a year of four-letter puzzles in which no word starts or ends two.
func Calendar(dict *Dict, year int) ([]Puzzle, error) {
	var puzzles []Puzzle
	var used []string
	for day := time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC); day.Year() == year; day = day.AddDate(0, 0, 1) {
		par := parByWeekday[day.Weekday()]
		solution, err := dict.Puzzle(uint64(year*1000+day.YearDay()), 4, par+1, used)
		if err != nil {
			return nil, err
		}
		if solution == nil {
			return nil, fmt.Errorf("the common words ran out after %d days", len(puzzles))
		}
		puzzles = append(puzzles, Puzzle{day, solution[0], solution[par], par})
		used = append(used, solution[0], solution[par])
	}
	return puzzles, nil
}

// Game is one player's attempt at a puzzle.
type Game struct {
	Puzzle
	Played []string
	dict   *Dict
}

// NewGame starts with the puzzle's first word played.
func NewGame(dict *Dict, puzzle Puzzle) *Game {
	return &Game{puzzle, []string{puzzle.Begin}, dict}
}

// Move judges a word, and plays it if the verdict is Solved or Unfinished.
func (g *Game) Move(word string) (Verdict, error) {
	played := append(g.Played, strings.TrimSpace(word))
	verdict, err := g.dict.Check(g.Begin, g.End, played)
	if err == nil && (verdict == Solved || verdict == Unfinished) {
		g.Played = played
	}
	return verdict, err
}

// Hint gives the best next word, or none if the game is over. If the word was played before, the
// advice is to undo back to it.
func (g *Game) Hint() (word string, undo bool, err error) {
	ladder, err := g.dict.Ladder(g.Played[len(g.Played)-1], g.End)
	if len(ladder) < 2 {
		return "", false, err
	}
	verdict, err := g.dict.Check(g.Begin, g.End, append(g.Played, ladder[1]))
	return ladder[1], verdict == Repeated, err
}
