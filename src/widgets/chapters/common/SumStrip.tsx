import type { JSX } from 'preact';
import { range, type Clue } from '../../../lib/digits/clue.ts';
import { setsWithSum, sumRange } from '../../../lib/digits/sum-table.ts';
import { classes } from '../../kit/classes.ts';

/** Every sum of one length, under a pile with a brick for each set. */
export function SumStrip({ sum, length }: Clue): JSX.Element {
  const { least, most } = sumRange(length);
  return (
    <div class="sum-strip" aria-hidden="true">
      {range(least, most).map((each) => {
        const sets = setsWithSum(each, length);
        return (
          <div key={each} class={classes(each === sum && 'chosen', sets.length === 1 && 'single')}>
            {sets.map((set) => (
              <i key={set} />
            ))}
            {each}
          </div>
        );
      })}
    </div>
  );
}
