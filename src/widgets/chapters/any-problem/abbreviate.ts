/** Each word cut to the same few letters, or to as many more as it takes to tell them apart. */
export function abbreviated(words: readonly string[], least: number): string[] {
  for (let length = least; ; length++) {
    const cut = words.map((word) => [...word].slice(0, length).join(''));
    if (new Set(cut).size === new Set(words).size) return cut;
  }
}
