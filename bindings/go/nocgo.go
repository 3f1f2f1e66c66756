//go:build !cgo

package wordladder

// The compiler's error names this, and so says what is wrong.
var _ = wordladder_needs_cgo__install_a_C_compiler_and_set_CGO_ENABLED_to_1
