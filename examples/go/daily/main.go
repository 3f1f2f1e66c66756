// Command daily prints a year of puzzles in which no word starts or ends two. It solves each by
// following hints, as a player might.
package main

import (
	"flag"
	"fmt"
	"log"
	"strings"
	"time"

	"wordladder"
)

// parByWeekday starts on Sunday. Par is the fewest moves, so a solution has one word more.
var parByWeekday = [7]int{5, 3, 3, 4, 4, 4, 5}

func main() {
	words := flag.String("words", "", "the words that players may use, if not the bundled English")
	common := flag.String("common", "", "the words that puzzles may use, commonest first")
	banned := flag.String("banned", "", "words never to accept or show")
	year := flag.Int("year", 2027, "the calendar's year")
	flag.Parse()
	log.SetFlags(0)

	options := &wordladder.Options{Common: load(*common), Banned: load(*banned), LowercaseOnly: true, LettersOnly: true}
	if *words == "" {
		printCalendar(must(wordladder.English(options)), *year)
	} else {
		printCalendar(must(wordladder.NewDictionary(load(*words), options)), *year)
	}
}

func printCalendar(dictionary *wordladder.Dictionary, year int) {
	var used []string
	for day := time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC); day.Year() == year; day = day.AddDate(0, 0, 1) {
		par, seed := parByWeekday[day.Weekday()], uint64(year*1000+day.YearDay())
		solution := must(dictionary.Puzzle(&wordladder.PuzzleOptions{Seed: seed, Letters: 4, Length: par + 1, Avoid: used}))
		if solution == nil {
			log.Fatalf("the common words ran out after %d days", len(used)/2)
		}
		begin, end := solution[0], solution[par]
		used = append(used, begin, end)

		played := []string{begin}
		for last := begin; last != end; played = append(played, last) {
			last = must(dictionary.Ladder(last, end, &wordladder.Conditions{Avoid: played, FamiliarFirst: true}))[1]
		}
		fmt.Printf("%s par %d: %s\n", day.Format("2006-01-02"), par, strings.Join(played, " "))
	}
}

func load(path string) []string {
	if path == "" {
		return nil
	}
	return must(wordladder.LoadWords(path, nil))
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
