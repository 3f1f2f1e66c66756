package wordladder

import (
	"runtime"
	"sync/atomic"
)

// Go's collector cannot see C's memory, so a loop that dropped big objects would seldom start it.
// Their rough sizes are added up here, and a collection is started whenever the sum has doubled.
var heldBytes, leastHeldBytes atomic.Int64

const (
	slackBytes          = 32 << 20
	bytesPerWord        = 150
	bytesPerListingWord = 16
)

func hold(bytes int64) {
	if held := heldBytes.Add(bytes); held > 2*leastHeldBytes.Load()+slackBytes {
		leastHeldBytes.Store(held)
		runtime.GC()
	}
}

func release(bytes int64) {
	if held := heldBytes.Add(-bytes); held < leastHeldBytes.Load() {
		leastHeldBytes.Store(held)
	}
}
