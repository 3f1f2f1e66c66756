package wordladder

import "testing"

func BenchmarkQuery(b *testing.B) {
	english := must(EnglishEdition(1, nil, nil))
	b.ResetTimer()
	for i := 0; i < b.N; i++ {
		if must(english.LadderLength("cold", "card")) != 3 {
			b.Fatal("wrong answer")
		}
	}
}
