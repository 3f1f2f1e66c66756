// Command daily prints a year of puzzles, with their solutions.
package main

import (
	"flag"
	"fmt"
	"log"
	"strings"
	"time"

	"wordladder"
)

func main() {
	year := flag.Int("year", 2027, "the calendar's year")
	flag.Parse()

	day := time.Date(*year, 1, 1, 0, 0, 0, 0, time.UTC)
	days := day.AddDate(1, 0, -1).YearDay()
	english := must(wordladder.English(nil))
	options := &wordladder.PuzzleOptions{Seed: uint64(*year), Letters: 4, Differences: 3, Gap: 30}
	series := must(english.Puzzles(days, options))
	for solution := must(series.Next()); solution != nil; solution = must(series.Next()) {
		fmt.Println(day.Format("2006-01-02"), strings.Join(solution, " "))
		day = day.AddDate(0, 0, 1)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
