// Copied, from its attribute on, to the end of a switched file. See model/switch.ts.
[global::System.Runtime.CompilerServices.CompilerGenerated]
internal static class HELPER
{
    private static readonly bool[] Seen = new bool[KEY_LIMIT];
    private static readonly bool[] Active = new bool[KEY_LIMIT];
    private static readonly string Slot;
    private static readonly bool IsBuilding;
    private static long Hits;

    static HELPER()
    {
        try
        {
            Slot = FOLDER + "/" + (global::System.Environment.GetEnvironmentVariable("BUGBAIT_SLOT") ?? "0");
            using (var file = Open("/active", global::System.IO.FileMode.Open, global::System.IO.FileAccess.Read))
            {
                foreach (string word in new global::System.IO.StreamReader(file).ReadToEnd().Split(' '))
                {
                    int key;
                    if (int.TryParse(word, out key) && key < Active.Length) Active[key] = true;
                }
            }
            string program = global::System.Reflection.Assembly.GetEntryAssembly()?.GetName().Name;
            IsBuilding = program == "csc" || program == "VBCSCompiler" || program == "MSBuild" || program == "dotnet";
        }
        catch (global::System.Exception)
        {
            global::System.Environment.Exit(97);
        }
    }

    private static global::System.IO.FileStream Open(string name, global::System.IO.FileMode mode, global::System.IO.FileAccess access)
    {
        var share = name == "/lock" ? global::System.IO.FileShare.None : global::System.IO.FileShare.ReadWrite;
        return new global::System.IO.FileStream(Slot + name, mode, access, share);
    }

    // .NET appends by seeking, so two writers at once would overwrite each other's lines.
    private static void Log(string kind, long number)
    {
        byte[] line = global::System.Text.Encoding.ASCII.GetBytes(kind + " " + number + " \n");
        for (int tries = 0; tries < 5000; tries++)
        {
            try
            {
                using (Open("/lock", global::System.IO.FileMode.OpenOrCreate, global::System.IO.FileAccess.Write))
                using (var log = Open("/log", global::System.IO.FileMode.Append, global::System.IO.FileAccess.Write))
                    log.Write(line, 0, line.Length);
                return;
            }
            catch (global::System.Exception error)
            {
                if (error.GetType() != typeof(global::System.IO.IOException)) break;
            }
            global::System.Threading.Thread.Sleep(1);
        }
        global::System.Environment.Exit(97);
    }

    // Always false, so that it can stand before a value as a condition.
    internal static bool Hit(int key)
    {
        // Threads may lose each other's hits, which is cheaper than a locked addition.
        long hits = ++Hits;
        if ((hits & (hits - 1)) == 0 && hits >= 1024) Log("c", hits);
        if (Seen[key]) return false;
        // A switch cannot undo what a source generator or a build task has made, so its site gets none.
        if (IsBuilding) Log("t", key);
        Log("r", key);
        Seen[key] = true;
        return false;
    }

    internal static bool On(int key)
    {
        return Active[key];
    }
}
