import { numeral } from '../../../lib/narration/words/numbers.ts';

/** Why a sandbox does not read a text of this length. Null if it does. */
export function lengthRefusal(length: number, longest: number): string | null {
  if (length <= longest) return null;
  return `This text has ${numeral(length)} characters, and the sandbox reads ${numeral(longest)}.`;
}
