module example/wordladder

go 1.19

require wordladder v0.0.0

replace wordladder => ../../bindings/go
