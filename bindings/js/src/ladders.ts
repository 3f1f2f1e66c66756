import { Handle, type Native } from "./native.js";

/** Ladders of one length, in word order, for one pass. It may outlive its dictionary. */
export interface Ladders extends IterableIterator<string[]> {
  /** How many there are in all. Past 2 ** 53 it is rounded, and it stops at 2 ** 64. */
  readonly count: number;
  /** The number of words in each, or 0 if there is none. */
  readonly length: number;
}

/**
 * Listings of up to this many words are copied out at once. Finalisers wait for the event loop, so
 * a long loop that reads only `count` would otherwise pile them up.
 */
const FEW_WORDS = 1000;

export function ladders(native: Native, length: number, address: number): Ladders {
  const count = Number(BigInt.asUintN(64, BigInt(native.c.wl_ladders_count(address))));
  const all = length === 0 ? [] : each(new Handle(native, address, "wl_ladders_free"));
  const iterator = (count * length <= FEW_WORDS ? [...all] : all)[Symbol.iterator]();
  return Object.assign(iterator, { count, length });
}

function* each(handle: Handle): Generator<string[]> {
  const next = (): string[] | null =>
    handle.native.run((call) => call.words((out) => call.c.wl_ladders_next(handle.address, out)));
  try {
    for (let ladder = next(); ladder; ladder = next()) yield ladder;
  } finally {
    handle.close();
  }
}
