package wordladder

// This folder uses the installed C library. The module that `make go` writes holds its own.

// #cgo pkg-config: wordladder
import "C"
