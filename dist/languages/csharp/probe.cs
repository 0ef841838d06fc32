// Copied, from its attribute on, to the end of a file with probes or traps. A trap has no folder.
[global::System.Runtime.CompilerServices.CompilerGenerated]
internal static class HELPER
{
    private static readonly bool[] Seen = new bool[KEY_LIMIT];

    // Always false, so that it can stand before a value as a condition.
    internal static bool Hit(int key)
    {
        if (Seen[key]) return false;
        string folder = FOLDER;
        if (folder.Length == 0) global::System.Environment.Exit(97);
        try
        {
            global::System.IO.File.Create(folder + "/" + key).Dispose();
        }
        catch (global::System.Exception)
        {
            // A probe that cannot write stays silent.
        }
        Seen[key] = true;
        return false;
    }
}
