// assemble.js writes this module from words/. Each list has one word a line.
export const words: string;
export const common: string;
