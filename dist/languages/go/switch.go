// Package probe is copied, from its first variable on, to the end of a switched file. See
// model/switch.ts.
//
// It takes no lock, which would order the user's goroutines and so hide their races from -race.
// Its own races are on single words, and at worst repeat a line in the log.
//
// Once loaded it allocates nothing, since tests count allocations. And as a package may have its own
// `len`, `nil`, `true` or `string`, the only predeclared names here are uint8, uint64 and uintptr.
package probe

import (
	HELPER_os "os"
	HELPER_runtime "runtime"
	HELPER_strconv "strconv"
	HELPER_strings "strings"
	HELPER_sync "sync"
	HELPER_time "time"
)

// Each file has its own values in place of these.
const (
	FOLDER    = ""
	KEY_LIMIT = 1
)

// It needs no initialiser, so it is ready before any of the package's own variables.
var HELPER_state struct {
	once                HELPER_sync.Once
	log                 *HELPER_os.File
	binary              HELPER_texts
	watching, replaying uint8
	count               uintptr
	on                  [KEY_LIMIT]uint8
	hits                [KEY_LIMIT]uintptr
	callers             [KEY_LIMIT][61]uintptr
}

// HELPER_texts holds strings, Old and New, without naming their type. Its Err stands for nil.
type HELPER_texts HELPER_os.LinkError

func HELPER_load() {
	state := &HELPER_state
	if HELPER_os.Getenv("BUGBAIT_REPLAY") != "" {
		state.replaying = 1
		return
	}
	slot := HELPER_os.Getenv("BUGBAIT_SLOT")
	if slot == "" {
		slot = "0"
	}
	folder := FOLDER + "/" + slot
	state.log, _ = HELPER_os.OpenFile(folder+"/log", HELPER_os.O_WRONLY|HELPER_os.O_APPEND, 0)
	active, err := HELPER_os.ReadFile(folder + "/active")
	if err != state.binary.Err {
		HELPER_os.Exit(97)
	}
	var words HELPER_strings.Builder
	_, _ = words.Write(active)
	for _, word := range HELPER_strings.Fields(words.String()) {
		if word == "watch" {
			state.watching = 1
			HELPER_wait(HELPER_texts{New: folder + "/waiting/" + HELPER_strconv.Itoa(HELPER_os.Getpid())})
		} else if key, _ := HELPER_strconv.Atoi(word); key < KEY_LIMIT {
			state.on[key] = 64
		}
	}
	program := HELPER_strings.TrimSuffix(HELPER_os.Args[0], ".exe")
	if directory, _ := HELPER_os.Getwd(); directory != "" && HELPER_strings.HasSuffix(program, ".test") {
		separator := HELPER_strconv.QuoteRune(HELPER_os.PathSeparator)[1:2]
		state.binary.New = directory + separator + program[HELPER_strings.LastIndexAny(program, `/\`)+1:]
	}
}

// HELPER_wait lets the engine see how this process was started, if it asks. New is the folder to make.
func HELPER_wait(own HELPER_texts) {
	if HELPER_os.Mkdir(own.New, 0700) != own.Err {
		return
	}
	for turn := 0; turn < 2000; turn++ {
		if _, err := HELPER_os.Stat(own.New + "/seen"); err == own.Err {
			return
		}
		HELPER_time.Sleep(HELPER_time.Millisecond)
	}
}

// HELPER_test gives the binary as Old and the test as New, from a stack's outermost frames.
func HELPER_test(outermost *[6]uintptr) (test HELPER_texts) {
	test.Old = HELPER_state.binary.New
	if test.Old == "" || outermost[2] == 0 {
		return test
	}
	// Asking about an inlined frame allocates, and none of the first three is.
	switch HELPER_runtime.FuncForPC(outermost[1] - 1).Name() {
	case "testing.tRunner":
		name := HELPER_runtime.FuncForPC(outermost[2] - 1).Name()
		name = name[HELPER_strings.LastIndex(name, "/")+1:]
		name = name[HELPER_strings.Index(name, ".")+1:]
		if end := HELPER_strings.Index(name, "."); end >= 0 {
			name = name[:end]
		}
		if HELPER_strings.HasPrefix(name, "Test") {
			test.New = name
		}
	case "runtime.main":
		for _, address := range outermost {
			if HELPER_runtime.FuncForPC(address-1).Name() == "testing.(*M).Run" {
				return test
			}
		}
		test.Old = ""
	}
	return test
}

//go:noinline
//go:norace
func HELPER_write(kind uint8, number uint64, outermost *[6]uintptr) {
	line := [4096]uint8{kind, ' '}
	size := 2
	unit := uint64(1)
	for number/unit >= 10 {
		unit *= 10
	}
	for ; unit > 0; unit /= 10 {
		line[size] = '0' + uint8(number/unit%10)
		size++
	}
	test, between := HELPER_test(outermost), ""
	if test.New != "" {
		between = "::"
	}
	for _, part := range [...]HELPER_texts{{New: " "}, {New: test.Old}, {New: between}, {New: test.New}, {New: "\n"}} {
		for rest := part.New; rest != ""; rest = rest[1:] {
			if size == 4096 {
				HELPER_os.Exit(97)
			}
			line[size] = rest[0]
			size++
		}
	}
	if written, _ := HELPER_state.log.Write(line[:size]); written != size {
		HELPER_os.Exit(97)
	}
}

//go:noinline
//go:norace
func HELPER_log(kind uint8, number uint64) {
	var stack [128]uintptr
	var outermost [6]uintptr
	caller := uintptr(number)
	if found := HELPER_runtime.Callers(2, stack[:]); found < 128 {
		for at := 0; at < 6 && at < found; at++ {
			outermost[at] = stack[found-1-at]
			caller = caller*1000003 + outermost[at]
		}
	}
	if kind == 'c' {
		HELPER_write(kind, number, &outermost)
		return
	}
	// A set that forgets, which costs only a repeated line.
	if seen := &HELPER_state.callers[number][caller%61]; *seen != caller+1 {
		HELPER_write(kind, number, &outermost)
		*seen = caller + 1
	}
}

// HELPER_hit only samples a hot site, as reading the stack is slow.
//
//go:norace
func HELPER_hit(kind uint8, key uint64) {
	hits := HELPER_state.hits[key]
	if hits < 1024 || hits%4096 == 0 {
		HELPER_log(kind, key)
	}
	HELPER_state.hits[key] = hits + 1
}

// HELPER logs a site and gives 0. Comparing with that makes a truth that fits any boolean type.
func HELPER(key uint64) uint64 {
	HELPER_state.once.Do(HELPER_load)
	if HELPER_state.replaying != 0 {
		return 0
	}
	HELPER_hit('r', key)
	HELPER_count()
	return 0
}

//go:norace
func HELPER_count() {
	count := HELPER_state.count + 1
	HELPER_state.count = count
	if count&(count-1) == 0 && count >= 1024 && HELPER_state.replaying == 0 {
		HELPER_log('c', uint64(count))
	}
}

// HELPER_d logs that a mutant's value differs, and gives 0.
func HELPER_d(key uint64) uint64 {
	if key != 0 && HELPER_state.watching != 0 {
		HELPER_hit('d', key)
	}
	return 0
}

// HELPER_on gives 64 if the mutant is on, else 0. A shift by 64 clears any integer.
func HELPER_on(key uint64) uint64 {
	if HELPER_state.replaying != 0 {
		return HELPER_replayed(key)
	}
	return uint64(HELPER_state.on[key])
}

// The environment is all that every package's runtime, and every subprocess, shares with replay.go.
func HELPER_replayed(key uint64) uint64 {
	if on, _ := HELPER_strconv.Atoi(HELPER_os.Getenv("BUGBAIT_REPLAY")); uint64(on) == key {
		return 64
	}
	return 0
}

// HELPER_text gives the text to use as Old.
func HELPER_text(key uint64, texts HELPER_texts) HELPER_texts {
	if HELPER_on(key) != 0 {
		texts.Old = texts.New
	}
	return texts
}
