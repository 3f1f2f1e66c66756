package wordladder

import (
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"strconv"
	"strings"
	"testing"
)

type testCase struct {
	Call               string
	Args               []any
	With               map[string]any
	Gives              any
	Error, Says, Warns string
	Position           int
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// convert fills a Go value from one of JSON's, whose names match once they lose their underscores.
func convert[T any](value any) (result T) {
	if object, ok := value.(map[string]any); ok {
		renamed := map[string]any{}
		for name, field := range object {
			if name == "seed" {
				field = must(strconv.ParseUint(field.(string), 10, 64))
			} else if name == "layout" {
				field = map[any]Layout{"first_field": LayoutFirstField, "all_fields": LayoutAllFields, "lines": LayoutLines}[field]
			}
			renamed[strings.ReplaceAll(name, "_", "")] = field
		}
		value = renamed
	}
	decoder := json.NewDecoder(strings.NewReader(string(must(json.Marshal(value)))))
	decoder.DisallowUnknownFields()
	return must(result, decoder.Decode(&result))
}

func listed(ladders *Ladders, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	all := [][]string{}
	for ladder := must(ladders.Next()); ladder != nil; ladder = must(ladders.Next()) {
		all = append(all, ladder)
	}
	if uint64(len(all)) != ladders.Count() {
		return nil, errors.New("the count is wrong")
	}
	return all, nil
}

func orEmpty(words []string, err error) (any, error) { return append([]string{}, words...), err }

func run(d *Dictionary, c testCase, warn func(Warning)) (any, error) {
	text := func(i int) string { return convert[string](c.Args[i]) }
	conditions := func() *Conditions { return convert[*Conditions](c.With) }
	switch c.Call {
	case "one_call":
		return LadderLength(text(0), text(1), convert[[]string](c.Args[2]))
	case "parse_words":
		options := convert[ReadOptions](c.With)
		options.Warn = warn
		return ParseWords([]byte(text(0)), &options)
	case "new":
		options := convert[Options](c.With)
		options.Warn = warn
		made, err := NewDictionary(convert[[]string](c.Args[0]), &options)
		if err != nil {
			return nil, err
		}
		return made.Words()
	case "words":
		return d.Words()
	case "contains":
		return d.Contains(text(0))
	case "letters":
		return orEmpty(d.Letters(text(0)))
	case "neighbors":
		return orEmpty(d.Neighbors(text(0)))
	case "ladder_length":
		return d.LadderLength(text(0), text(1))
	case "ladder":
		return d.Ladder(text(0), text(1), conditions())
	case "all_ladders":
		return listed(d.AllLadders(text(0), text(1)))
	case "ladders_of_length":
		return listed(d.LaddersOfLength(text(0), text(1), convert[int](c.Args[2]), conditions()))
	case "check":
		verdict, at, err := d.Check(convert[[]string](c.Args[0]), text(1), text(2))
		return []any{strings.ReplaceAll(verdict.String(), " ", "_"), at}, err
	case "hint":
		ladder, kept, err := d.Hint(convert[[]string](c.Args[0]), text(1))
		if ladder == nil {
			return nil, err
		}
		return []any{ladder, kept}, err
	case "puzzle":
		return d.Puzzle(convert[*PuzzleOptions](c.With))
	case "puzzles":
		options := convert[PuzzleOptions](c.With)
		options.Warn = warn
		return listed(d.Puzzles(convert[int](c.Args[0]), &options))
	case "common":
		return orEmpty(d.Common())
	case "longest":
		return d.Longest(convert[int](c.Args[0]))
	case "lengths_to":
		return d.LengthsTo(text(0))
	case "components":
		return d.Components()
	}
	panic(c.Call)
}

func TestSharedCases(t *testing.T) {
	var groups []struct {
		Name, File string
		English    bool
		Words      []string
		Options    map[string]any
		Cases      []testCase
	}
	must(0, json.Unmarshal(must(os.ReadFile("../../tests/cases.json")), &groups))
	for _, group := range groups {
		if group.File != "" {
			group.Words = must(LoadWords("../../"+group.File, nil))
		}
		edition, extra := convert[int](group.Options["edition"]), convert[[]string](group.Options["extra"])
		delete(group.Options, "edition")
		delete(group.Options, "extra")
		var d *Dictionary
		if edition != 0 {
			d = must(EnglishEdition(edition, extra, convert[*Options](group.Options)))
		} else if group.English {
			d = must(English(convert[*Options](group.Options)))
		} else {
			d = must(NewDictionary(group.Words, convert[*Options](group.Options)))
		}
		for _, c := range group.Cases {
			if c.With["end"] == "" || c.Call == "check" && c.Args[1] == "" {
				continue // In Go, an empty end is no end.
			}
			var warning string
			got, err := run(d, c, func(w Warning) { warning = w.Message })
			var plain any
			must(0, json.Unmarshal(must(json.Marshal(got)), &plain))
			var failure *Error
			isRight := err == nil && c.Error == "" && reflect.DeepEqual(plain, c.Gives)
			if errors.As(err, &failure) {
				isRight = strings.EqualFold(strings.ReplaceAll(c.Error, "_", " "), failure.Code.Error()) &&
					failure.Position == c.Position && strings.Contains(strings.ToLower(failure.Message), c.Says)
			}
			if !isRight || !strings.Contains(warning, c.Warns) || c.Warns == "" && warning != "" {
				t.Errorf("%s: %+v gave %v, %v, %q", group.Name, c, got, err, warning)
			}
		}
	}
}
