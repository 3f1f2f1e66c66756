import { closed } from "./errors.js";
import { Handle, type Native } from "./native.js";
import type { Ladders } from "./types.js";

/**
 * Listings of up to this many words are copied out at once. Finalisers wait for the event loop, so
 * a long loop that reads only `count` would otherwise pile them up.
 */
const FEW_WORDS = 1000;

/** It has `map`, `take` and the rest, in hosts that give those to every iterator. */
const ITERATOR: object = Object.getPrototypeOf(Object.getPrototypeOf([].values()));

export function ladders(native: Native, length: number, address: number): Ladders {
  const count = Number(BigInt.asUintN(64, BigInt(native.c.wl_ladders_count(address))));
  const handle = new Handle(native, address, "wl_ladders_free");
  const rest = count * length <= FEW_WORDS ? [...each(handle)].values() : each(handle);
  let isClosed = false;
  return Object.assign(Object.create(ITERATOR), {
    count,
    length,
    next(): IteratorResult<string[]> {
      if (isClosed) throw closed();
      return rest.next();
    },
    return: (value: unknown) => ({ done: true, value }),
    close(): void {
      isClosed = true;
      handle.close();
    },
  });
}

/** Not a generator, which would end for good at its first error. */
function each(handle: Handle): IterableIterator<string[]> {
  let isDone = false;
  const take = (): string[] | null =>
    handle.native.run((call) => call.words((out) => call.c.wl_ladders_next(handle.address, out)));
  return Object.assign(Object.create(ITERATOR), {
    next(): IteratorResult<string[]> {
      const value = isDone ? null : take();
      if (value) return { done: false, value };
      isDone = true;
      handle.close();
      return { done: true, value: undefined };
    },
  });
}
