package wordladder

// #include <wordladder.h>
import "C"

import "unsafe"

// Layout says where the words are in lines that hold more than one.
type Layout int

// The layouts.
const (
	LayoutAuto       Layout = C.WL_LAYOUT_AUTO        // one a line; anything unclear is refused
	LayoutFirstField Layout = C.WL_LAYOUT_FIRST_FIELD // the first of each line
	LayoutAllFields  Layout = C.WL_LAYOUT_ALL_FIELDS  // every field
	LayoutLines      Layout = C.WL_LAYOUT_LINES       // whole lines, so that phrases survive
)

// ReadOptions say how to read a word list.
type ReadOptions struct {
	Encoding  string // a WHATWG label such as "latin1"; empty is UTF-8
	Layout    Layout
	SkipLines int
	Column    string        // the table header or JSON member that holds the words
	Warn      func(Warning) // hears what was left out, in place of the standard logger
}

// ParseWords returns the words in the bytes of a file: lines, CSV, TSV, JSON or a Hunspell .dic.
func ParseWords(data []byte, options *ReadOptions) ([]string, error) {
	if len(data) == 0 {
		data = []byte{'\n'}
	}
	return read(&arguments{}, options, func(raw *C.wl_read_options, out **C.wl_words, details *C.wl_error) C.int {
		// Only if it is written in the call does cgo check just the slice, and not the object around it.
		return C.wl_words_parse(unsafe.Pointer(&data[0]), C.size_t(len(data)), raw, out, details)
	})
}

// LoadWords is ParseWords on the contents of a file.
func LoadWords(path string, options *ReadOptions) ([]string, error) {
	var args arguments
	name := args.text(path)
	return read(&args, options, func(raw *C.wl_read_options, out **C.wl_words, details *C.wl_error) C.int {
		return C.wl_words_load(name, raw, out, details)
	})
}

func read(
	args *arguments,
	options *ReadOptions,
	reader func(*C.wl_read_options, **C.wl_words, *C.wl_error) C.int,
) ([]string, error) {
	defer args.free()
	if options == nil {
		options = &ReadOptions{}
	}
	raw := C.wl_read_options{
		size:       C.sizeof_wl_read_options,
		encoding:   args.optionalText(options.Encoding),
		layout:     args.uint32("Layout", int(options.Layout)),
		skip_lines: args.uint32("SkipLines", options.SkipLines),
		column:     args.optionalText(options.Column),
	}
	if args.err != nil {
		return nil, args.err
	}
	var list *C.wl_words
	var details C.wl_error
	result := reader(&raw, &list, &details)
	return take(list), report(result, &details, options.Warn)
}
