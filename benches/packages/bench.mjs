// Usage: node bench.mjs WORDS

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Dictionary, init } from "wordladder";

/** Good plain JavaScript: wildcard buckets, flat arrays and a two-ended search. */
class Plain {
  constructor(words) {
    this.ids = new Map(words.map((word, id) => [word, id]));
    const buckets = new Map();
    const bucketsOf = words.map((word, id) =>
      Array.from(word, (_, at) => {
        const pattern = `${word.slice(0, at)}*${word.slice(at + 1)}`;
        let bucket = buckets.get(pattern);
        if (!bucket) buckets.set(pattern, (bucket = []));
        bucket.push(id);
        return bucket;
      }),
    );
    const targets = [];
    this.starts = new Int32Array(words.length + 1);
    bucketsOf.forEach((own, id) => {
      for (const bucket of own) for (const other of bucket) if (other !== id) targets.push(other);
      this.starts[id + 1] = targets.length;
    });
    this.targets = Int32Array.from(targets);
    this.marks = new Int32Array(words.length);
    this.queue = new Int32Array(words.length);
    this.epoch = 0;
  }

  ladderLength(begin, end) {
    const { starts, targets, marks, queue } = this;
    let near = (this.epoch += 2),
      far = near + 1;
    marks[(queue[0] = this.ids.get(begin))] = near;
    marks[(queue[1] = this.ids.get(end))] = far;
    let head = 0,
      tail = 1,
      farHead = 1,
      farTail = 2,
      queued = 2;
    for (let length = 2; head < tail; length++) {
      if (farTail - farHead < tail - head)
        [head, tail, near, farHead, farTail, far] = [farHead, farTail, far, head, tail, near];
      const level = queued;
      for (; head < tail; head++) {
        for (let edge = starts[queue[head]], last = starts[queue[head] + 1]; edge < last; edge++) {
          const word = targets[edge];
          if (marks[word] === far) return length;
          if (marks[word] !== near) marks[(queue[queued++] = word)] = near;
        }
      }
      head = level;
      tail = queued;
    }
    return 0;
  }
}

/** Each job's best time in milliseconds. They take turns, and must give the same answer. */
function race(rounds, ...jobs) {
  const best = jobs.map(() => Infinity);
  while (rounds--) {
    const answers = jobs.map((job, index) => {
      const start = performance.now();
      const answer = job();
      best[index] = Math.min(best[index], performance.now() - start);
      return answer;
    });
    assert.equal(new Set(answers).size, 1);
  }
  return best;
}

await init();
const words = readFileSync(process.argv[2], "utf8").trim().split("\n");
const buildOurs = () => {
  const dictionary = new Dictionary(words);
  const size = dictionary.size;
  dictionary.close();
  return size;
};
const [built, plainBuilt] = race(9, buildOurs, () => new Plain(words).ids.size);
console.log(
  `building, ${words.length} words: ${built.toFixed(1)} ms, ${(plainBuilt / built).toFixed(1)} times plain JavaScript (target 10)`,
);

const five = words.filter((word) => word.length === 5);
const solvers = [
  new Plain(five),
  new Dictionary(five),
  new Dictionary(five, { tableBytes: 16 << 20 }),
];
let state = 1;
const pick = () => five[(state = (state * 48271) % 2147483647) % five.length];
const pairs = Array.from({ length: 10_000 }, () => [pick(), pick()]).filter(
  ([a, b]) => a !== b && solvers[0].ladderLength(a, b),
);
const [plain, ...ours] = race(
  25,
  ...solvers.map(
    (solver) => () => pairs.reduce((sum, [a, b]) => sum + solver.ladderLength(a, b), 0),
  ),
);
["a query", "a query with a table"].forEach((name, index) => {
  const time = ((1000 * ours[index]) / pairs.length).toFixed(2);
  console.log(
    `${name}, ${five.length} words: ${time} us, ${(plain / ours[index]).toFixed(1)} times plain JavaScript (target 2.5)`,
  );
});
