package wordladder

import (
	"embed"
	"strings"
)

// A module cannot embed files from outside itself, so these are copies. Naming the notice here
// makes `go mod vendor` keep it.
//
//go:embed words/english.txt words/common.txt words/NOTICE
var lists embed.FS

func embedded(name string) []string {
	text, _ := lists.ReadFile(name) // The compiler has checked that it is there.
	return strings.Fields(string(text))
}

// English returns a dictionary of the bundled list, with its common words if options.Common is nil.
func English(options *Options) (*Dictionary, error) {
	var all Options
	if options != nil {
		all = *options
	}
	if all.Common == nil {
		all.Common = embedded("words/common.txt")
	}
	return NewDictionary(embedded("words/english.txt"), &all)
}
