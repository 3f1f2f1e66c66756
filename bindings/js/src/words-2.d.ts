// assemble.js writes this module from words/. `words` are those that edition 2 adds.
export const words: string;
export const common: string;
