/** What TypeScript promises, checked again for callers without it. */

import { WordladderError } from "./errors.js";

/** With `known`, no other option is allowed. */
export function checkOptions(options: object, known?: readonly string[]): void {
  if (typeof options !== "object" || options === null || Symbol.iterator in options) {
    throw new TypeError("the options must be an object");
  }
  const unknown = known && Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new TypeError(`unknown option \`${unknown}\`; the options are ${known?.join(", ")}`);
  }
}

export function checkList(words: Iterable<string>): void {
  if (typeof words !== "object" || typeof words?.[Symbol.iterator] !== "function") {
    throw new TypeError(`expected a list of words, not one ${typeof words}`);
  }
}

export function checkText(text: string, position = 0): void {
  if (typeof text !== "string") throw new TypeError(`expected a string, not ${typeof text}`);
  if (text.includes("\0")) {
    throw new WordladderError("a string holds a NUL character; remove it", "ARGUMENT", position);
  }
  if (!text.isWellFormed()) {
    throw new WordladderError("a string holds half of a surrogate pair", "ENCODING", position);
  }
}

/** `undefined` is an option that was left out. An argument that was left out is passed as null. */
export function u32(name: string, value: number | null = 0): number {
  if (typeof value !== "number") throw new TypeError(`\`${name}\` must be a number`);
  if (value !== value >>> 0) {
    throw new RangeError(`\`${name}\` must be a whole number from 0 to 4294967295`);
  }
  return value;
}

/** The low half, then the high. */
export function u64(name: string, value: number | bigint = 0): [number, number] {
  if (typeof value !== "number" && typeof value !== "bigint") {
    throw new TypeError(`\`${name}\` must be a number or a BigInt`);
  }
  const whole = typeof value === "bigint" || Number.isSafeInteger(value) ? BigInt(value) : -1n;
  if (whole !== BigInt.asUintN(64, whole)) {
    throw new RangeError(
      `\`${name}\` must be a safe integer or a BigInt, from 0 to 2n ** 64n - 1n`,
    );
  }
  return [Number(whole & 0xffffffffn), Number(whole >> 32n)];
}

/** `names` are in the order of their bits. */
export function flags<T>(options: T, names: readonly (keyof T & string)[]): number {
  return names.reduce((bits, name, bit) => {
    const value = options[name] ?? false;
    if (typeof value !== "boolean") throw new TypeError(`\`${name}\` must be true or false`);
    return value ? bits | (1 << bit) : bits;
  }, 0);
}
