// Command daily is the back end of a daily word-ladder game. It makes a year's calendar, then has
// a player for each day, all at once, solve that day's puzzle by following hints.
package main

import (
	"flag"
	"fmt"
	"log"
	"strings"
	"sync"
)

func main() {
	words := flag.String("words", "../words/english.txt", "the words that players may use")
	common := flag.String("common", "", "the words that puzzles may use, commonest first")
	banned := flag.String("banned", "", "words never to accept or show")
	year := flag.Int("year", 2027, "the calendar's year")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*words, *common, *banned, *year); err != nil {
		log.Fatal(err)
	}
}

func run(words, common, banned string, year int) error {
	dict, err := Open(words, common, banned)
	if err != nil {
		return err
	}
	defer dict.Close()
	puzzles, err := Calendar(dict, year)
	if err != nil {
		return err
	}

	games, errs := make([]*Game, len(puzzles)), make([]error, len(puzzles))
	var players sync.WaitGroup
	for i, puzzle := range puzzles {
		games[i] = NewGame(dict, puzzle)
		players.Add(1)
		go func(i int) {
			defer players.Done()
			errs[i] = followHints(games[i])
		}(i)
	}
	players.Wait()

	for i, game := range games {
		if errs[i] != nil {
			return errs[i]
		}
		fmt.Printf("%s par %d: %s\n", game.Day.Format("2006-01-02"), game.Par, strings.Join(game.Played, " "))
	}
	return nil
}

func followHints(game *Game) error {
	for {
		word, _, err := game.Hint()
		if err != nil {
			return err
		}
		verdict, err := game.Move(word)
		if err != nil || verdict == Solved {
			return err
		}
		if verdict != Unfinished {
			return fmt.Errorf("the hint %q was refused", word)
		}
	}
}
