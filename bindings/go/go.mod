module wordladder

go 1.19
