// A length and an English puzzle, from the C interface alone. See docs/csharp.md.

using System;
using System.Runtime.InteropServices;
using System.Text;

static class Puzzle
{
    // wl_puzzle_options. UIntPtr is size_t.
    [StructLayout(LayoutKind.Sequential)]
    struct Options
    {
        public UIntPtr Size;
        public IntPtr End, Avoid;
        public UIntPtr AvoidCount;
        public ulong Seed;
        public uint Letters, Length, MaxTries, Flags, Differences, Reserved;
    }

    const string Library = "wordladder";
    const CallingConvention C = CallingConvention.Cdecl;

    [DllImport(Library, CallingConvention = C)]
    static extern int wl_ladder_length(IntPtr begin, IntPtr end, IntPtr[] words, UIntPtr count);
    [DllImport(Library, CallingConvention = C)]
    static extern int wl_dict_english(
        uint edition, IntPtr[] extra, UIntPtr count, IntPtr options, out IntPtr dict, IntPtr error);
    [DllImport(Library, CallingConvention = C)]
    static extern int wl_dict_puzzle(IntPtr dict, ref Options options, out IntPtr solution);
    [DllImport(Library, CallingConvention = C)]
    static extern void wl_dict_free(IntPtr dict);
    [DllImport(Library, CallingConvention = C)]
    static extern void wl_words_free(IntPtr words);
    // Not string: the runtime would free the library's own memory, and abort.
    [DllImport(Library, CallingConvention = C)]
    static extern IntPtr wl_words_get(IntPtr words, UIntPtr index);
    [DllImport(Library, CallingConvention = C)]
    static extern IntPtr wl_strerror(int code);

    static int Checked(int result) =>
        result >= 0 ? result : throw new Exception(Marshal.PtrToStringUTF8(wl_strerror(result)));

    static int LadderLength(string begin, string end, params string[] words)
    {
        IntPtr first = Utf8(begin), last = Utf8(end);
        IntPtr[] list = Array.ConvertAll(words, Utf8);
        int length = wl_ladder_length(first, last, list, (UIntPtr)list.Length);
        Array.ForEach(list, Marshal.FreeHGlobal);
        Marshal.FreeHGlobal(first);
        Marshal.FreeHGlobal(last);
        return Checked(length);
    }

    // The default for a string is the system's code page, which on Windows is not UTF-8.
    static IntPtr Utf8(string word)
    {
        byte[] bytes = Encoding.UTF8.GetBytes(word + "\0");
        IntPtr copy = Marshal.AllocHGlobal(bytes.Length);
        Marshal.Copy(bytes, 0, copy, bytes.Length);
        return copy;
    }

    static void Main()
    {
        Console.WriteLine(LadderLength("cafe", "sofé", "café", "safé", "sofé"));

        Checked(wl_dict_english(2, null, UIntPtr.Zero, IntPtr.Zero, out IntPtr english, IntPtr.Zero));
        var options = new Options { Size = (UIntPtr)Marshal.SizeOf<Options>(), Seed = 1, Letters = 4 };
        int length = wl_dict_puzzle(english, ref options, out IntPtr solution);
        wl_dict_free(english);
        var words = new string[Checked(length)];
        for (int i = 0; i < length; i++)
            words[i] = Marshal.PtrToStringUTF8(wl_words_get(solution, (UIntPtr)i));
        wl_words_free(solution);
        Console.WriteLine(string.Join(" ", words));
    }
}
