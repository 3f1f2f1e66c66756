package wordladder_test

import (
	"errors"
	"fmt"
	"log"

	"wordladder"
)

func ExampleLadderLength() {
	fmt.Println(wordladder.LadderLength("hit", "cog", []string{"hot", "dot", "dog", "cog"}))
	// Output: 5 <nil>
}

func ExampleEnglish() {
	english, err := wordladder.English(nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(english.Puzzle(&wordladder.PuzzleOptions{Seed: 1, Letters: 4}))
	// Output: [bins fins fine fire hire] <nil>
}

func ExampleDictionary_AllLadders() {
	dictionary, err := wordladder.NewDictionary([]string{"cot", "cog", "dot", "dog"}, nil)
	if err != nil {
		log.Fatal(err)
	}
	ladders, err := dictionary.AllLadders("cat", "dog")
	for err == nil {
		var ladder []string
		if ladder, err = ladders.Next(); ladder == nil {
			break
		}
		fmt.Println(ladder)
	}
	// Output:
	// [cat cot cog dog]
	// [cat cot dot dog]
}

func ExampleError() {
	_, err := wordladder.ParseWords([]byte("cold\ncaf\xE9\n"), nil)
	var failure *wordladder.Error
	if errors.Is(err, wordladder.ErrEncoding) && errors.As(err, &failure) {
		fmt.Println("look at line", failure.Position)
	}
	// Output: look at line 2
}
