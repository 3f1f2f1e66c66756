import { warn } from "./call.js";
import { checkOptions, checkText, u32 } from "./checks.js";
import { type Warning, WordladderError } from "./errors.js";
import { current } from "./native.js";

const LAYOUTS = ["auto", "firstField", "allFields", "lines"] as const;
const MAX_TEXT_BYTES = 2 ** 30;
/** Node's tables for these lack some characters, and silently give others that no word holds. */
const INCOMPLETE = /^(euc-kr|big5|euc-jp|shift_jis|windows-874|koi8-u|ibm866)$/;
// eslint-disable-next-line no-control-regex
const MISREAD = /[\x1c\x80-\x9f\p{Private_Use}╝╬]/u;

/** Where the words are in lines that hold more than one. */
export type Layout = (typeof LAYOUTS)[number];

export interface ReadOptions {
  /** A WHATWG label, such as "latin1" or "euc-kr". A byte-order mark overrides it. */
  encoding?: string;
  layout?: Layout;
  skipLines?: number;
  /** The table header or JSON member that holds the words. */
  column?: string;
  /** Hears what was left out, in place of `console.warn`. */
  onWarning?: (warning: Warning) => void;
}

/** The words in a file: lines, a CSV or TSV table, JSON, or a Hunspell .dic. */
export function parseWords(
  file: Uint8Array | ArrayBuffer | string,
  options: ReadOptions = {},
): string[] {
  checkOptions(options, ["encoding", "layout", "skipLines", "column", "onWarning"]);
  const layout = LAYOUTS.indexOf(options.layout ?? "auto");
  if (layout < 0) throw new RangeError(`\`layout\` must be one of ${LAYOUTS.join(", ")}`);
  const bytes = asUtf8(file, options.encoding);
  const [words, warning] = current().run((call) => {
    const skipLines = u32("skipLines", options.skipLines);
    const struct = call.struct(0, layout, skipLines, call.optionalText(options.column));
    const [handle, warning] = call.create((out, error) =>
      call.c.wl_words_parse(call.bytes(bytes), bytes.length, struct, out, error),
    );
    return [call.take(handle), warning] as const;
  });
  warn(warning, options.onWarning);
  return words;
}

/** The WebAssembly reads only UTF-8, since the host has the tables for the rest. */
function asUtf8(file: Uint8Array | ArrayBuffer | string, label = "utf-8"): Uint8Array {
  if (typeof file === "string") {
    checkText(file.replaceAll("\0", " "));
    return new TextEncoder().encode(file);
  }
  // Not instanceof, which refuses what was made in another realm, such as an iframe or a Jest test.
  const kind = file?.[Symbol.toStringTag];
  if (kind !== "Uint8Array" && kind !== "ArrayBuffer") {
    throw new TypeError("expected bytes or a string");
  }
  const bytes = ArrayBuffer.isView(file) ? file : new Uint8Array(file);
  if (bytes.length > MAX_TEXT_BYTES) {
    throw new WordladderError("over 1 GiB, too big for a word list", "LIMIT");
  }
  // TextDecoder, unlike the other packages' decoder, does not let a byte-order mark choose.
  const marks = { "255,254,": "utf-16le", "254,255,": "utf-16be", "239,187,191": "utf-8" };
  const marked = Object.entries(marks).find(([mark]) =>
    `${bytes.subarray(0, 3).join()},`.startsWith(mark),
  );
  const named = encodingOf(label);
  const encoding = marked?.[1] ?? named;
  if (encoding === "utf-8") return bytes;
  const refusal = (before: string): WordladderError => {
    const line = before.split(/\r\n?|\n/).length;
    const cause = `line ${line} is not valid ${encoding}, as far as this host knows it`;
    const cure = "save it as UTF-8, or name its true `encoding`";
    return new WordladderError(`${cause}; ${cure}`, "ENCODING", line);
  };
  let text: string;
  try {
    text = decode(bytes, encoding, true);
  } catch {
    throw refusal(decode(bytes, encoding, false).split("\uFFFD", 1)[0]);
  }
  const misread = INCOMPLETE.test(encoding) ? text.search(MISREAD) : -1;
  if (misread >= 0) throw refusal(text.slice(0, misread));
  return new TextEncoder().encode(text);
}

function decode(bytes: Uint8Array, encoding: string, fatal: boolean): string {
  // WHATWG reads GBK as GB18030. Node does not.
  const decoder = new TextDecoder(encoding === "gbk" ? "gb18030" : encoding, { fatal });
  // Without `stream`, some releases of Node read windows-1252 as ISO 8859-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function encodingOf(label: string): string {
  checkText(label);
  try {
    return new TextDecoder(label).encoding;
  } catch {
    const cure =
      "spell it as a WHATWG label: latin1, iso-8859-2, cp1251, tis-620, " +
      "shift_jis, euc-kr, big5, utf-16le and so on";
    throw new WordladderError(`unknown encoding ${JSON.stringify(label)}; ${cure}`, "ARGUMENT");
  }
}
