package wordladder

// #include <wordladder.h>
import "C"

import (
	"log"
	"regexp"
	"strings"
)

// Code is the kind of an Error. Test for one with errors.Is.
type Code int

// The kinds of error.
const (
	ErrClosed   Code = C.WL_ERR_NULL     // the object was closed, or was never made
	ErrEncoding Code = C.WL_ERR_ENCODING // text is not valid in its encoding
	ErrLimit    Code = C.WL_ERR_LIMIT    // input is past a limit
	ErrMemory   Code = C.WL_ERR_MEMORY   // memory ran out
	ErrArgument Code = C.WL_ERR_ARGUMENT // an option or argument is not allowed
	ErrIO       Code = C.WL_ERR_IO       // a file could not be read
	ErrFormat   Code = C.WL_ERR_FORMAT   // text is not plainly a word list
	ErrInternal Code = C.WL_ERR_INTERNAL // the library has a bug
	ErrGaveUp   Code = C.WL_ERR_GAVE_UP  // MaxTries or MaxSteps ran out
)

var codeNames = map[Code]string{
	ErrClosed: "closed", ErrEncoding: "encoding", ErrLimit: "limit", ErrMemory: "memory",
	ErrArgument: "argument", ErrIO: "io", ErrFormat: "format", ErrInternal: "internal",
	ErrGaveUp: "gave up",
}

// Error returns the code's name.
func (c Code) Error() string { return codeNames[c] }

// Error is the type of every error that the package returns.
type Error struct {
	Code     Code
	Position int // the line or entry at fault, counting from 1, or 0
	Message  string
}

func (e *Error) Error() string { return "wordladder: " + e.Message }

// Unwrap returns the Code.
func (e *Error) Unwrap() error { return e.Code }

// Warning tells of something that was left out of a list, or of a series that is short.
type Warning struct {
	Position int // the line, counting from 1, or 0
	Message  string
}

func closed() error { return &Error{ErrClosed, 0, "nil, or used after Close"} }

// Most functions give only a code, which usually means this.
var causes = map[Code]string{
	ErrEncoding: "a word is not valid UTF-8",
	ErrLimit:    "a word is over 1024 bytes or letters; shorten it",
	ErrGaveUp:   "gave up, out of steps; raise `MaxSteps`",
}

func usualCause(code Code) string {
	if cause, ok := causes[code]; ok {
		return cause
	}
	return C.GoString(C.wl_strerror(C.int(code)))
}

func answer(result C.int) (int, error) {
	if result < 0 {
		return 0, &Error{Code(result), 0, usualCause(Code(result))}
	}
	return int(result), nil
}

// explain says what a code from answer means in one call.
func explain(err error, code Code, cause string) {
	if failure, ok := err.(*Error); ok && failure.Code == code && failure.Message == usualCause(code) {
		failure.Message = cause
	}
}

// report returns the error in details, or passes on the warning.
func report(result C.int, details *C.wl_error, warn func(Warning)) error {
	position, message := int(details.position), renamed(C.GoString(&details.message[0]))
	switch {
	case result < 0:
		return &Error{Code(result), position, message}
	case message != "" && warn != nil:
		warn(Warning{position, message})
	case message != "":
		log.Print("wordladder: ", message)
	}
	return nil
}

var optionName = regexp.MustCompile("`\\w+`")

// renamed spells a message's options as this package does. Quoted text is the user's.
func renamed(message string) string {
	cure := strings.LastIndexByte(message, '"') + 1
	return message[:cure] + optionName.ReplaceAllStringFunc(message[cure:], func(name string) string {
		name = strings.ToLower(strings.Trim(name, "`"))
		name = strings.NewReplacer("wl_words_load", "load_words", "wl_dict_", "", "wl_puzzle_", "", "wl_", "").Replace(name)
		parts := strings.Split(name, "_")
		for i, part := range parts {
			if part != "" {
				parts[i] = strings.ToUpper(part[:1]) + part[1:]
			}
		}
		return "`" + strings.Join(parts, "") + "`"
	})
}
