// An overlay adds this to a package's external tests. It runs tests again, at their place in the
// order, with one switch on at a time, and tells replay.cjs what came of each run.
package PACKAGE_test

import (
	bugbait_fmt "fmt"
	bugbait_os "os"
	bugbait_regexp "regexp"
	bugbait_strings "strings"
	bugbait_testing "testing"
	bugbait_time "time"
	_ "unsafe"
)

//go:linkname bugbait_tests main.tests
var bugbait_tests []bugbait_testing.InternalTest

var bugbait_replay struct {
	events *bugbait_os.File
	// The tests that are still to be replayed. With none, the rest is skipped and TestMain tidies up.
	left int
}

func bugbait_tell(event, key, test string) {
	bugbait_fmt.Fprintln(bugbait_replay.events, event, key, test)
}

func bugbait_begin(key, test string) {
	bugbait_tell("began", key, test)
	bugbait_os.Setenv("BUGBAIT_REPLAY", key)
}

func bugbait_end(key, test string, passed bool) {
	bugbait_os.Setenv("BUGBAIT_REPLAY", "0")
	bugbait_tell(map[bool]string{true: "passed", false: "failed"}[passed], key, test)
	if key == "0" && !passed {
		bugbait_replay.left = 0
	}
}

// A panic in a subtest or in another goroutine still ends the process.
func bugbait_guarded(t *bugbait_testing.T, test bugbait_testing.InternalTest) {
	defer func() {
		if recover() != nil {
			t.Fail()
		}
	}()
	test.F(t)
}

// Runs the test with each key. Key 0, after each mutant, shows that the test can still pass.
func bugbait_each(test bugbait_testing.InternalTest, keys []string, took bugbait_time.Duration) {
	once := []bugbait_testing.InternalTest{
		{Name: test.Name, F: func(t *bugbait_testing.T) { bugbait_guarded(t, test) }},
	}
	for _, key := range keys {
		if bugbait_replay.left <= 0 {
			return
		}
		// A mutant may have left a lock held.
		stuck := bugbait_time.AfterFunc(3*bugbait_time.Second+10*took, func() {
			bugbait_tell("stuck", key, test.Name)
			bugbait_os.Exit(1)
		})
		if key != "0" {
			stuck.Stop()
		}
		began := bugbait_time.Now()
		bugbait_begin(key, test.Name)
		bugbait_end(key, test.Name, bugbait_testing.RunTests(bugbait_regexp.MatchString, once))
		stuck.Stop()
		if spent := bugbait_time.Since(began); spent > took {
			took = spent
		}
	}
	bugbait_replay.left--
}

func init() {
	plan := bugbait_os.Getenv("BUGBAIT_REPLAY_PLAN")
	if plan == "" {
		return
	}
	// A test may start its own binary again.
	bugbait_os.Unsetenv("BUGBAIT_REPLAY_PLAN")
	lines := bugbait_strings.Split(plan, "\n")
	bugbait_replay.events, _ = bugbait_os.OpenFile(lines[0], bugbait_os.O_WRONLY|bugbait_os.O_APPEND, 0)
	keysOf := map[string][]string{}
	for _, line := range lines[1:] {
		words := bugbait_strings.Fields(line)
		keysOf[words[0]] = words[1:]
		bugbait_replay.left++
	}

	var inOrder, atLast []bugbait_testing.InternalTest
	for _, test := range bugbait_tests {
		test, keys := test, keysOf[test.Name]
		// Under the test's name, so that -run and -skip pick them together.
		step := func(run func(*bugbait_testing.T)) bugbait_testing.InternalTest {
			return bugbait_testing.InternalTest{Name: test.Name, F: func(t *bugbait_testing.T) {
				if bugbait_replay.left > 0 {
					run(t)
				}
			}}
		}
		var first *bugbait_testing.T
		var began bugbait_time.Time
		returned, isParallel := make(chan bool), false
		inOrder = append(inOrder, step(func(t *bugbait_testing.T) {
			defer close(returned)
			first, began = t, bugbait_time.Now()
			if keys != nil {
				bugbait_begin(keys[0], test.Name)
			}
			bugbait_guarded(t, test)
		}), step(func(*bugbait_testing.T) {
			select {
			case <-returned:
			default:
				isParallel = true
			}
			if keys == nil {
				// Earlier replays have left something behind.
				if !isParallel && first.Failed() {
					bugbait_replay.left = 0
				}
			} else if isParallel {
				// It waits in t.Parallel, so its place is after all the others.
				bugbait_os.Setenv("BUGBAIT_REPLAY", "0")
				bugbait_tell("waits", keys[0], test.Name)
			} else {
				bugbait_end(keys[0], test.Name, !first.Failed())
				bugbait_each(test, keys[1:], bugbait_time.Since(began))
			}
		}))
		if keys != nil {
			atLast = append(atLast, step(func(*bugbait_testing.T) {
				if isParallel {
					bugbait_each(test, keys, 0)
				}
			}))
		}
	}
	bugbait_tests = append(inOrder, atLast...)
}
