import { quote } from '../source.ts';
import type { Token } from './tokens.ts';

const DECLARE = 'To give a name its values, write a line such as “X : 1..9”.';

/** For signs that other notations have, what to write here. */
const ADVICE: readonly (readonly [signs: string, advice: string])[] = [
  ['/ ÷', 'Write “div” to divide and drop the remainder, or multiply the other side.'],
  ['%', 'Write “mod” for a remainder, or start a comment with #.'],
  ['|', 'Write “abs(A - B)” for a distance, or “or” between two comparisons.'],
  ['^ ** ² ³', 'Write a power as a product, as in “X * X”.'],
  ['=>', 'Write “>=” for at least, or “not (A) or B” for if A then B.'],
  ['-> → ⇒ implies then', 'Write “not (A) or B” for if A then B.'],
  ['<-> <=> ↔ ⇔ iff xor', 'Say it with “and”, “or” and “not”.'],
  ['.. ... { } in', `${DECLARE} To narrow them, write “X = 1 or X = 3”.`],
  ['[ ]', 'Use round brackets, and names such as Q1 in place of Q[1].'],
  [', ;', 'Put each constraint on a line of its own, and write 1000, not 1,000.'],
  [`" ' “ ” ‘ ’`, 'A word in quotes needs one at each end.'],
];

/** What to say of a token that cannot stand where it does, if another notation has it. */
export function adviceOn(token: Token): string | undefined {
  const advice = ADVICE.find(([signs]) => signs.split(' ').includes(token.plain))?.[1];
  return advice && `${quote(token)} is not read here. ${advice}`;
}

export function whyUnknown(token: Token, known: Iterable<string>): string {
  const product = /^(\d+)(.+)/.exec(token.plain);
  if (product) return `${quote(token)} needs a sign to multiply: “${product[1]}*${product[2]}”.`;
  const like = [...known].find((each) => each.toLowerCase() === token.plain.toLowerCase());
  const advice = like
    ? `Capitals matter: did you mean “${like}”?`
    : `Check its spelling. ${DECLARE}`;
  return `${quote(token)} is neither a variable nor a value of one. ${advice}`;
}
