// The library splits a Hangul syllable into conjoining jamo, which many fonts cannot draw alone.
// Each has a twin, from U+3131, that is made to stand alone.

const ALONE_FROM = new Map([
  [0x1100, "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"],
  [0x1161, "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"],
  [0x11a8, "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"],
]);
const ALONE = new Map(
  [...ALONE_FROM].flatMap(([first, twins]) =>
    [...twins].map((twin, at) => [String.fromCharCode(first + at), twin]),
  ),
);

export function standingAlone(letter: string): string {
  return ALONE.get(letter) ?? letter;
}
