import { counted } from '../narration/words/numbers.ts';

/** Takes the place of a Set, a function or the like, which cannot leave the sandbox. */
export function standInFor(tag: string): object {
  return { [Symbol.toStringTag]: tag };
}

export const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

/** As JavaScript would have it typed. */
export const numberAsCode = (number: number): string =>
  Object.is(number, -0) ? '-0' : String(number);

const LONGEST_QUOTED = 20;

/** "a Set", "NaN", "the number 3". */
function kindOf(value: unknown): string {
  if (Number.isFinite(value)) return `the number ${numberAsCode(value as number)}`;
  if (typeof value === 'string')
    return value.length > LONGEST_QUOTED ? 'a string' : `the string ${JSON.stringify(value)}`;
  if (Array.isArray(value))
    return value.length === 0 ? 'an empty list' : `a list of ${counted(value.length, 'item')}`;
  if (Object(value) !== value && typeof value !== 'bigint') return String(value);
  const tag = tagOf(value);
  const name = tag.endsWith('Function') ? 'function' : tag === 'Object' ? 'object' : tag;
  return `${/^[AEIOo]/.test(name) ? 'an' : 'a'} ${name}`;
}

const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^(Set|Generator|.*Iterator.*|\w+Array)$/, 'Array.from would make a list of it.'],
  [/^Promise$/, 'Leave out “async”.'],
  [/Function$/, 'Should it have been called?'],
  [/^BigInt$/, 'Leave off the “n”, or pass it to Number.'],
];

/** Says what was wanted, and what came in its place: the whole result, or the `part` that is named. */
export function wrongKind(wanted: string, value: unknown, part?: string): Error {
  const found = `${part ? `${part} is` : 'your function returned'} ${kindOf(value)}`;
  const advice = ADVICE.find(([tags]) => tags.test(tagOf(value)))?.[1];
  const missing = value === undefined && 'Is a “return” missing, or an index out of range?';
  return new Error([wanted, `But ${found}.`, advice ?? missing].filter(Boolean).join(' '));
}

/** Throws at the first item that does not fit, or if `value` is no list. A hole counts as undefined. */
export function listIn<Item>(
  value: unknown,
  fits: (item: unknown) => boolean,
  wanted: string,
  part?: string,
): Item[] {
  if (!Array.isArray(value)) throw wrongKind(wanted, value, part);
  const at = value.findIndex((item) => !fits(item));
  if (at >= 0) throw wrongKind(wanted, value[at], `${part ?? 'result'}[${at}]`);
  return value as Item[];
}

export function listsIn(
  result: unknown,
  fits: (item: unknown) => boolean,
  wanted: string,
): number[][] {
  return listIn(result, Array.isArray, wanted).map((list, at) =>
    listIn(list, fits, wanted, `result[${at}]`),
  );
}
