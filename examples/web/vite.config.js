// Relative addresses let the page live in any folder. A module worker can load English on demand.
export default { base: "./", worker: { format: "es" } };
