// Package probe is copied, from its first variable on, to the end of a switched file. See
// model/switch.ts.
//
// It takes no lock, which would order the user's goroutines and so hide their races from -race.
// Its own races are on single words, and at worst repeat a line in the log.
package probe

import (
	HELPER_os "os"
	HELPER_runtime "runtime"
	HELPER_strconv "strconv"
	HELPER_strings "strings"
	HELPER_sync "sync"
)

// Each file has its own values in place of these.
const (
	FOLDER    = ""
	KEY_LIMIT = 1
)

// It needs no initialiser, so it is ready before any of the package's own variables.
var HELPER_state struct {
	once        HELPER_sync.Once
	log, binary string
	watching    bool
	on          [KEY_LIMIT]bool
	hits        [KEY_LIMIT]uint32
	callers     [KEY_LIMIT][61]uintptr
}

func HELPER_load() {
	state := &HELPER_state
	slot := HELPER_os.Getenv("BUGBAIT_SLOT")
	if slot == "" {
		slot = "0"
	}
	folder := FOLDER + "/" + slot
	state.log = folder + "/log"
	active, err := HELPER_os.ReadFile(folder + "/active")
	if err != nil {
		HELPER_os.Exit(97)
	}
	for _, word := range HELPER_strings.Fields(string(active)) {
		if key, err := HELPER_strconv.Atoi(word); err == nil && key < KEY_LIMIT {
			state.on[key] = true
		}
		state.watching = state.watching || word == "watch"
	}
	program := HELPER_strings.TrimSuffix(HELPER_os.Args[0], ".exe")
	if directory, err := HELPER_os.Getwd(); err == nil && HELPER_strings.HasSuffix(program, ".test") {
		name := program[HELPER_strings.LastIndexAny(program, `/\`)+1:]
		state.binary = directory + string(HELPER_os.PathSeparator) + name
	}
}

// HELPER_test names the test from the outermost frames of a stack.
func HELPER_test(stack [6]uintptr, depth int) string {
	binary := HELPER_state.binary
	if binary == "" || depth == 0 {
		return binary
	}
	frames := HELPER_runtime.CallersFrames(stack[:depth])
	for callee, more := "", true; more; {
		var frame HELPER_runtime.Frame
		frame, more = frames.Next()
		switch frame.Function {
		case "testing.tRunner":
			parts := HELPER_strings.Split(callee[HELPER_strings.LastIndex(callee, "/")+1:], ".")
			if len(parts) > 1 && HELPER_strings.HasPrefix(parts[1], "Test") {
				return binary + "::" + parts[1]
			}
			return binary
		case "testing.(*M).Run":
			return binary
		case "runtime.main":
			return ""
		}
		callee = frame.Function
	}
	return binary
}

// HELPER_log allocates only for a new caller, since tests count allocations.
//
//go:norace
func HELPER_log(kind string, key int) {
	var stack [128]uintptr
	var outermost [6]uintptr
	depth, found := 0, HELPER_runtime.Callers(3, stack[:])
	if found < len(stack) {
		from := found - len(outermost)
		if from < 0 {
			from = 0
		}
		depth = copy(outermost[:], stack[from:found])
	}
	caller := uintptr(key)
	for _, address := range outermost {
		caller = caller*1000003 + address
	}
	// A set that forgets, which costs only a repeated line.
	seen := &HELPER_state.callers[key][caller%uintptr(len(HELPER_state.callers[key]))]
	if *seen == caller+1 {
		return
	}
	line := kind + " " + HELPER_strconv.Itoa(key) + " " + HELPER_test(outermost, depth) + "\n"
	file, err := HELPER_os.OpenFile(HELPER_state.log, HELPER_os.O_WRONLY|HELPER_os.O_APPEND, 0)
	if err == nil {
		_, err = file.WriteString(line)
		_ = file.Close()
	}
	if err != nil {
		HELPER_os.Exit(97)
	}
	*seen = caller + 1
}

// HELPER_hit only samples a hot site, as reading the stack is slow.
//
//go:norace
func HELPER_hit(kind string, key int) {
	hits := HELPER_state.hits[key]
	if hits < 1024 || hits%4096 == 0 {
		HELPER_log(kind, key)
	}
	HELPER_state.hits[key] = hits + 1
}

// HELPER logs a site and gives 0. Comparing with that makes a truth that fits any boolean type.
func HELPER(key int) int {
	HELPER_state.once.Do(HELPER_load)
	HELPER_hit("r", key)
	return 0
}

// HELPER_d logs that a mutant's value differs, and gives 0.
func HELPER_d(key int) int {
	if key != 0 && HELPER_state.watching {
		HELPER_hit("d", key)
	}
	return 0
}

// HELPER_on gives 64 if the mutant is on, else 0. A shift by 64 clears any integer.
func HELPER_on(key int) uint {
	if HELPER_state.on[key] {
		return 64
	}
	return 0
}

func HELPER_text(key int, mutated, original string) string {
	if HELPER_state.on[key] {
		return mutated
	}
	return original
}
