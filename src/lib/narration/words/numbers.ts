import { digitsOf, highest, lowest, sizeOf, type DigitSet } from '../../digits/digit-set.ts';
import { list, say, type Sentence } from './sentence.ts';

const NUMBER_WORDS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

export function numeral(number: number): string {
  // Loading the locale's data takes a good part of the time that a press may.
  const isPlain = Number.isInteger(number) && Math.abs(number) < 1000;
  return (isPlain ? String(number) : number.toLocaleString('en-GB')).replace('-', '−');
}

/** Counts are spelled out where they can be, to keep them apart from the digits in the grid. */
export function inWords(count: number): string {
  return NUMBER_WORDS[count] ?? numeral(count);
}

export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${inWords(count)} ${count === 1 ? noun : plural}`;
}

/** The article that goes before a digit as it is spoken: "a 7", but "an 8". */
export function articleFor(digit: number): 'a' | 'an' {
  return digit === 8 ? 'an' : 'a';
}

export function strong(text: string | number): Sentence {
  return [{ type: 'digits', text: String(text) }];
}

/** "1, 2 and 4", or "2 to 9" for a long unbroken stretch. */
export function digitList(set: DigitSet, conjunction: 'and' | 'or' = 'and'): Sentence {
  const isStretch = sizeOf(set) >= 5 && highest(set) - lowest(set) + 1 === sizeOf(set);
  if (isStretch) return say`${strong(lowest(set))} to ${strong(highest(set))}`;
  return list(digitsOf(set).map(strong), conjunction);
}

/** "1 + 2 + 4", kept on one line. */
export function arithmetic(numbers: readonly (number | string)[], sign: string): string {
  return numbers.join(`\u00a0${sign}\u00a0`);
}
