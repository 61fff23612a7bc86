import type { JSX } from 'preact';
import { MAX_LENGTH } from '../../../lib/digits/sum-table.ts';
import { counted, numeral, strong } from '../../../lib/narration/words/numbers.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import { Dial } from '../../kit/controls/Dial.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { Tiles } from '../../kit/text/Tiles.tsx';
import type { ListedRun } from './listed-runs.ts';
import './option-growth.css';

/** The sets share these lines of text. No clue has more sets. */
const LINES = 12;

/** A run's sets, each with its orders written out until the room is gone. */
export default function OptionGrowth({
  runs,
  state: { length },
  update,
}: ViewProps<{ readonly runs: readonly ListedRun[] }, { readonly length: number }>): JSX.Element {
  const shortest = runs[0].length;
  const { name, rows, sets, orders, arrangements, tiles } = runs[length - shortest];
  return (
    <Figure
      top={
        <Dial
          label="Cells"
          value={length}
          least={shortest}
          most={MAX_LENGTH}
          onChange={(next) => update({ length: next })}
        />
      }
      picture={
        <div class="order-rows" style={{ '--lines': Math.floor(LINES / sets) }}>
          {rows.map(({ set, listed }) => (
            <div key={set}>
              <Tiles digits={set} />
              <span class="orders" aria-hidden="true">
                {listed.join(' ')}
                {listed.length < orders && '…'}
              </span>
              <b>{numeral(orders)}</b>
            </div>
          ))}
        </div>
      }
      words={
        <Saying
          title={name}
          sentence={say`With ${counted(sets, 'set')}, and ${numeral(orders)} orders for ${sets === 1 ? 'it' : 'each'}, there are ${strong(numeral(arrangements))} arrangements. Another encoding, Knuth’s, needs ${strong(numeral(tiles))} options for the same run.`}
        />
      }
    />
  );
}
