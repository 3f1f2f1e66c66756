// A length and an English puzzle, from the C interface alone. See docs/java.md.

import com.sun.jna.IntegerType;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.Structure;
import com.sun.jna.ptr.PointerByReference;
import java.util.StringJoiner;

public final class Puzzle {
    /** size_t */
    public static final class Size extends IntegerType {
        private static final long serialVersionUID = 1;

        public Size() { this(0); }

        public Size(long value) { super(Native.SIZE_T_SIZE, value, true); }
    }

    /** wl_puzzle_options */
    @Structure.FieldOrder({"size", "end", "avoid", "avoidCount", "seed", "letters", "length",
        "maxTries", "flags", "differences", "reserved"})
    public static final class Options extends Structure {
        public Size size = new Size();
        public Pointer end, avoid;
        public Size avoidCount = new Size();
        public long seed;
        public int letters, length, maxTries, flags, differences, reserved;
    }

    public interface Wordladder extends Library {
        int wl_ladder_length(String begin, String end, String[] words, Size count);
        int wl_dict_english(int edition, String[] extra, Size count, Pointer options,
            PointerByReference dict, Pointer error);
        int wl_dict_puzzle(Pointer dict, Options options, PointerByReference solution);
        void wl_dict_free(Pointer dict);
        String wl_words_get(Pointer words, Size index);
        void wl_words_free(Pointer words);
        String wl_strerror(int code);
    }

    static {
        // JNA's default follows the system, and its option for one library misses String arguments.
        System.setProperty("jna.encoding", "UTF-8");
    }

    static final Wordladder C = Native.load("wordladder", Wordladder.class);

    static int checked(int result) {
        if (result < 0) throw new IllegalStateException(C.wl_strerror(result));
        return result;
    }

    public static void main(String[] arguments) {
        String[] words = {"café", "safé", "sofé"};
        System.out.println(checked(C.wl_ladder_length("cafe", "sofé", words, new Size(words.length))));

        PointerByReference english = new PointerByReference(), solution = new PointerByReference();
        checked(C.wl_dict_english(2, null, new Size(), null, english, null));
        Options options = new Options();
        options.size = new Size(options.size());
        options.seed = 1;
        options.letters = 4;
        int length = C.wl_dict_puzzle(english.getValue(), options, solution);
        C.wl_dict_free(english.getValue());
        StringJoiner line = new StringJoiner(" ");
        for (int i = 0; i < checked(length); i++) line.add(C.wl_words_get(solution.getValue(), new Size(i)));
        C.wl_words_free(solution.getValue());
        System.out.println(line);
    }
}
