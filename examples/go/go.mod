module example/wordladder

go 1.19
