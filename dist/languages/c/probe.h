/* Copied, without this comment, to the top of a file with probes or traps. It is C89 and
 * C++98, and includes nothing, since a header would fix the feature macros before the file does.
 * The C library is reached through names of our own, which cannot clash with its declarations. */
extern int HELPER_mkdir(const char *, unsigned) HELPER_LIBC("mkdir");
/* Weak, not static: every file that includes a header defines it, and inline functions call it. */
__attribute__((weak)) void HELPER(unsigned);
void HELPER(unsigned HELPER_key) {
  static const char HELPER_folder[] = FOLDER;
  static char HELPER_seen[KEY_LIMIT];
  char HELPER_path[sizeof HELPER_folder + 12];
  unsigned HELPER_at, HELPER_unit = 1;
  int HELPER_saved;
  if (!HELPER_folder[0]) HELPER_exit(97);
  if (__atomic_load_n(&HELPER_seen[HELPER_key], __ATOMIC_RELAXED)) return;
  for (HELPER_at = 0; HELPER_folder[HELPER_at]; HELPER_at++)
    HELPER_path[HELPER_at] = HELPER_folder[HELPER_at];
  HELPER_path[HELPER_at++] = '/';
  while (HELPER_key / HELPER_unit > 9) HELPER_unit *= 10;
  for (; HELPER_unit; HELPER_unit /= 10)
    HELPER_path[HELPER_at++] = "0123456789"[HELPER_key / HELPER_unit % 10];
  HELPER_path[HELPER_at] = 0;
  /* A folder is as good a mark as a file, and takes no descriptor. */
  HELPER_saved = *HELPER_errno();
  HELPER_mkdir(HELPER_path, 0777);
  *HELPER_errno() = HELPER_saved;
  __atomic_store_n(&HELPER_seen[HELPER_key], 1, __ATOMIC_RELAXED);
}
