// Package probe is copied, from its first variable on, to the end of a file with probes or traps.
// A package may have its own `nil` or `int`, so the only predeclared names here are uint64 and uintptr.
package probe

import (
	HELPER_os "os"
	HELPER_strconv "strconv"
	HELPER_atomic "sync/atomic"
)

// Each file has its own values in place of these. A trap has no folder.
const (
	FOLDER    = ""
	KEY_LIMIT = 1
)

// An array needs no initialiser, so it is ready before any of the package's own variables.
var HELPER_seen [KEY_LIMIT]uintptr

// HELPER gives 0. Comparing with that makes an untyped truth, which fits any boolean type.
func HELPER(key uint64) uint64 {
	if HELPER_atomic.LoadUintptr(&HELPER_seen[key]) == 0 {
		folder := FOLDER
		if folder == "" {
			HELPER_os.Exit(97)
		}
		file, _ := HELPER_os.Create(folder + "/" + HELPER_strconv.FormatUint(key, 10))
		_ = file.Close()
		HELPER_atomic.StoreUintptr(&HELPER_seen[key], 1)
	}
	return 0
}
