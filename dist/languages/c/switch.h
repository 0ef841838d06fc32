/* Copied, without this comment, to the top of a switched file. See model/switch.ts, and
 * probe.h for the dialect. Tests count allocations, so this makes none. */
#if defined(__linux__) && !defined(__mips__) && !defined(__sparc__)
#define HELPER_APPEND 02001
#else
#define HELPER_APPEND 011
#endif
extern char *HELPER_getenv(const char *) HELPER_LIBC("getenv");
extern int HELPER_open(const char *, int, ...) HELPER_LIBC("open");
extern int HELPER_close(int) HELPER_LIBC("close");
extern __PTRDIFF_TYPE__ HELPER_read(int, void *, __SIZE_TYPE__) HELPER_LIBC("read");
extern __PTRDIFF_TYPE__ HELPER_write(int, const void *, __SIZE_TYPE__) HELPER_LIBC("write");

__attribute__((weak)) int HELPER_file(const char *, int);
int HELPER_file(const char *HELPER_name, int HELPER_flags) {
  static const char HELPER_folder[] = FOLDER "/";
  const char *HELPER_slot = HELPER_getenv("BUGBAIT_SLOT"), *HELPER_from;
  char HELPER_path[sizeof HELPER_folder + 24];
  unsigned HELPER_at = 0;
  int HELPER_opened;
  for (HELPER_from = HELPER_folder; *HELPER_from;) HELPER_path[HELPER_at++] = *HELPER_from++;
  for (HELPER_from = HELPER_slot ? HELPER_slot : "0"; *HELPER_from && HELPER_at < sizeof HELPER_folder + 12;)
    HELPER_path[HELPER_at++] = *HELPER_from++;
  for (HELPER_from = HELPER_name; *HELPER_from;) HELPER_path[HELPER_at++] = *HELPER_from++;
  HELPER_path[HELPER_at] = 0;
  HELPER_opened = HELPER_open(HELPER_path, HELPER_flags);
  if (HELPER_opened < 0) HELPER_exit(97);
  return HELPER_opened;
}

__attribute__((weak)) void HELPER_log(char, unsigned long);
void HELPER_log(char HELPER_kind, unsigned long HELPER_number) {
  char HELPER_line[32];
  unsigned HELPER_at = sizeof HELPER_line;
  int HELPER_saved = *HELPER_errno(), HELPER_to = HELPER_file("/log", HELPER_APPEND);
  HELPER_line[--HELPER_at] = '\n';
  HELPER_line[--HELPER_at] = ' ';
  do HELPER_line[--HELPER_at] = "0123456789"[HELPER_number % 10];
  while (HELPER_number /= 10);
  HELPER_line[--HELPER_at] = ' ';
  HELPER_line[--HELPER_at] = HELPER_kind;
  if (HELPER_write(HELPER_to, HELPER_line + HELPER_at, sizeof HELPER_line - HELPER_at) < 5) HELPER_exit(97);
  HELPER_close(HELPER_to);
  *HELPER_errno() = HELPER_saved;
}

/* Threads that load at once all store the same. */
__attribute__((weak)) int HELPER_on(unsigned);
int HELPER_on(unsigned HELPER_key) {
  static char HELPER_active[KEY_LIMIT], HELPER_loaded;
  if (!__atomic_load_n(&HELPER_loaded, __ATOMIC_ACQUIRE)) {
    int HELPER_saved = *HELPER_errno(), HELPER_from = HELPER_file("/active", 0), HELPER_word = 0;
    __PTRDIFF_TYPE__ HELPER_size;
    do {
      char HELPER_byte = ' ';
      HELPER_size = HELPER_read(HELPER_from, &HELPER_byte, 1);
      if (HELPER_size < 0) HELPER_exit(97);
      if (HELPER_byte >= '0' && HELPER_byte <= '9') {
        HELPER_word = HELPER_word * 10 + (HELPER_byte - '0');
        continue;
      }
      if (HELPER_word < KEY_LIMIT) __atomic_store_n(&HELPER_active[HELPER_word], 1, __ATOMIC_RELAXED);
      HELPER_word = 0;
    } while (HELPER_size);
    HELPER_close(HELPER_from);
    *HELPER_errno() = HELPER_saved;
    __atomic_store_n(&HELPER_loaded, 1, __ATOMIC_RELEASE);
  }
  return __atomic_load_n(&HELPER_active[HELPER_key], __ATOMIC_RELAXED);
}

__attribute__((weak)) void HELPER(unsigned);
void HELPER(unsigned HELPER_key) {
  static char HELPER_seen[KEY_LIMIT];
  static unsigned long HELPER_hits;
  /* Threads may lose each other's hits, which is cheaper than a locked addition. */
  unsigned long HELPER_count = __atomic_load_n(&HELPER_hits, __ATOMIC_RELAXED) + 1;
  __atomic_store_n(&HELPER_hits, HELPER_count, __ATOMIC_RELAXED);
  if (!(HELPER_count & (HELPER_count - 1)) && HELPER_count >= 1024) HELPER_log('c', HELPER_count);
  if (__atomic_load_n(&HELPER_seen[HELPER_key], __ATOMIC_RELAXED)) return;
  HELPER_on(HELPER_key);
  HELPER_log('r', HELPER_key);
  __atomic_store_n(&HELPER_seen[HELPER_key], 1, __ATOMIC_RELAXED);
}
