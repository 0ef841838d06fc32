// Copied, from the object's comment on, to the end of a file with probes or traps. Each file has
// its own name for the object, and its own FOLDER and KEY_LIMIT. A trap has no folder.

/** Tells which code ran. Public inline functions may call it. */
@kotlin.PublishedApi
internal object HELPER {
    private val seen = kotlin.BooleanArray(KEY_LIMIT)

    /** Gives false. Uses java.io, which works in an interrupted thread. */
    public fun hit(key: kotlin.Int): kotlin.Boolean {
        if (seen[key]) return false
        val folder = FOLDER
        if (folder.length == 0) java.lang.Runtime.getRuntime().halt(97)
        try {
            java.io.File(folder, key.toString()).createNewFile()
        } catch (ignored: java.lang.Exception) {
            // Traps settle what probes cannot report.
        }
        seen[key] = true
        return false
    }
}
