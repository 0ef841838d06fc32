/** For a Rust test file: `MADE` counts its thread's allocations. */
export const COUNTING_ALLOCATOR = `use std::{alloc::*, cell::Cell};
thread_local!(static MADE: Cell<u32> = const { Cell::new(0) });
struct Counting;
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 { MADE.set(MADE.get() + 1); System.alloc(layout) }
    unsafe fn dealloc(&self, at: *mut u8, layout: Layout) { System.dealloc(at, layout) }
}
#[global_allocator]
static ALLOCATOR: Counting = Counting;`;
