// Copied, from the object's comment on, to the end of a switched file. It does what ../java/switch.java
// does, since a Kotlin project may compile no Java. Each file has its own name, FOLDER and KEY_LIMIT.

/** Turns mutants on, and tells which code ran. Public inline functions may call it. */
@kotlin.PublishedApi
internal object HELPER {
    private val test = shared("TEST") ?: ""
    private val orders = shared("ORDER") as java.util.concurrent.atomic.AtomicReference<*>?
    private var current: State? = null

    private class State(val order: kotlin.Any?) {
        val slot = java.io.File(FOLDER, java.lang.System.getenv("BUGBAIT_SLOT") ?: "0")
        val words = (if (order == null || order == "") read(slot) else order.toString()).split(' ')
        val watching = words.contains("watch")
        val on = kotlin.BooleanArray(KEY_LIMIT)
        val lastTest = kotlin.arrayOfNulls<kotlin.String>(KEY_LIMIT)
        val logged = java.util.concurrent.ConcurrentHashMap<kotlin.String, kotlin.String>()
        var count = 0L

        init {
            for (word in words) {
                val key = word.toIntOrNull()
                if (key != null && key < on.size) on[key] = true
            }
            if (watching) waitToBeSeen(slot)
        }
    }

    // Sleeping would clear a thread's interruption.
    private fun waitToBeSeen(slot: java.io.File) {
        try {
            val own = java.io.File(slot, "waiting/" + java.io.File("/proc/self").getCanonicalFile().getName())
            val end = java.lang.System.nanoTime() + (if (own.mkdir()) 2000000000L else 0L)
            while (java.lang.System.nanoTime() < end && !java.io.File(own, "seen").exists()) java.lang.Thread.`yield`()
        } catch (unasked: java.lang.Exception) {
            return
        }
    }

    private fun shared(name: kotlin.String): kotlin.Any? =
        try {
            java.lang.ClassLoader.getSystemClassLoader().loadClass("bugbait.Shared").getField(name).get(null)
        } catch (absent: java.lang.Exception) {
            val records: kotlin.String? = java.lang.System.getenv("BUGBAIT_RECORD")
            if (records != null) java.io.File(records, "other.unknown").mkdir()
            null
        }

    private fun state(): State {
        val known = current
        if (known != null && known.order === orders?.get()) return known
        val fresh = State(orders?.get())
        current = fresh
        return fresh
    }

    // Both use java.io, which works in an interrupted thread.
    private fun read(slot: java.io.File): kotlin.String =
        try {
            val file = java.io.RandomAccessFile(java.io.File(slot, "active"), "r")
            val words: kotlin.String? = file.readLine()
            file.close()
            words ?: ""
        } catch (failure: java.lang.Exception) {
            java.lang.Runtime.getRuntime().halt(97)
            ""
        }

    private fun write(state: State, line: kotlin.String) {
        try {
            val log = java.io.FileOutputStream(java.io.File(state.slot, "log"), true)
            log.write(line.toByteArray())
            log.close()
        } catch (failure: java.lang.Exception) {
            java.lang.Runtime.getRuntime().halt(97)
        }
    }

    private fun isLoading(): kotlin.Boolean {
        for (frame in java.lang.Thread.currentThread().getStackTrace()) {
            if (frame.getMethodName() == "<clinit>") return true
        }
        return false
    }

    private fun log(state: State, kind: kotlin.Char, key: kotlin.Int) {
        val name = test.toString()
        if (state.lastTest[key] === name) return
        val line = "$kind $key $name\n"
        if (state.logged.get(line) == null) {
            // A static initialiser bears on all tests. The one that sets it off is the first to try.
            write(state, if (isLoading()) "$kind $key \n$line" else line)
            state.logged.put(line, line)
        }
        state.lastTest[key] = name
    }

    /** Logs a site, and gives false. */
    public fun hit(key: kotlin.Int): kotlin.Boolean {
        val state = state()
        log(state, 'r', key)
        val count = ++state.count
        if (count >= 1024L && (count and (count - 1L)) == 0L) write(state, "c $count $test\n")
        return false
    }

    /** Logs that a mutant's value differs, and gives false. */
    public fun differs(key: kotlin.Int): kotlin.Boolean {
        if (state().watching) log(state(), 'd', key)
        return false
    }

    public fun on(key: kotlin.Int): kotlin.Boolean = state().on[key]
}
