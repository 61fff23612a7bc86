import type { JSX } from 'preact';
import { setsOfClue, type Clue } from '../../../lib/digits/clue.ts';
import { digitsOf, type DigitSet } from '../../../lib/digits/digit-set.ts';
import { axisSum } from '../../../lib/digits/symmetry.ts';
import { clueName, describeSlack, labelOfSets } from '../../../lib/narration/words/clues.ts';
import { movableDigits } from '../../../lib/studies/magic-blocks/magic-blocks.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { ClueLine } from '../common/ClueLine.tsx';
import { OneSentence } from '../common/OneSentence.tsx';
import { SizedTile } from '../common/SizedTile.tsx';
import type { Box } from '../common/table-sheets.ts';
import { placeOn, TrackRow } from '../common/TrackRow.tsx';
import '../common/sheets.css';
import './tracks.css';

const [WIDTH, HEIGHT, TRACK] = [340, 176, { x: 44, width: 296 }];
const [ROW, HOP] = [36, 22];

interface HopsProps {
  readonly set: DigitSet;
  readonly way: 1 | -1;
  readonly box: Box;
  readonly onHop: () => void;
}

/** An arrow from each counter that has room to step. To press one is to turn the sum's dial. */
function Hops({ set, way, box, onHop }: HopsProps): JSX.Element {
  return (
    <g class="hops" onClick={onHop}>
      {digitsOf(movableDigits(set, way)).map((digit) => {
        const [from, to] = [placeOn(box, digit), placeOn(box, digit + way) - way * 3];
        return (
          <g key={digit}>
            <path
              d={`M${from} ${box.y}C${from} ${box.y - HOP} ${to} ${box.y - HOP} ${to} ${box.y - 5}`}
            />
            <path class="tip" d={`M${to} ${box.y + 1}l-4-7h8z`} />
            <rect
              x={Math.min(from, to) - 16}
              y={box.y - HOP}
              width={Math.abs(to - from) + 32}
              height={box.height + HOP}
            />
          </g>
        );
      })}
    </g>
  );
}

/** A clue's sets as counters. Those of a magic block show where they can step, and what that would make. */
export default function Counters({
  state: { clue },
  update,
}: ViewProps<object, { readonly clue: Clue }>): JSX.Element {
  const sets = setsOfClue(clue);
  // Towards the middle of the range.
  const way = clue.sum <= axisSum(clue.length) ? 1 : -1;
  const next = { ...clue, sum: clue.sum + way };
  const ahead = sets.length === 1 ? setsOfClue(next) : [];
  const row = Math.min(ROW, HEIGHT / sets.length);
  const top = Math.min(HOP, HEIGHT - row * sets.length);
  const trackAt = (y: number, height: number): Box => ({ ...TRACK, y, height });
  const aheadTop = HEIGHT - 2 * ROW - 4;
  const sumTile = ({ sum }: Clue, count: number, y: number): JSX.Element => (
    <SizedTile
      digit={sum}
      look={count === 1 ? 'marked' : 'idle'}
      x={18}
      y={y}
      width={33}
      height={32}
    />
  );
  return (
    <Figure
      class="sum-figure on-tracks"
      picture={
        <svg
          class="drawn"
          viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
          role="img"
          aria-label={labelOfSets(clue)}
        >
          {sumTile(clue, sets.length, top + (row * Math.max(1, sets.length)) / 2)}
          <g>
            {(sets.length > 0 ? sets : [0]).map((set, index) => (
              <TrackRow key={index} set={set} box={trackAt(top + index * row, row)} />
            ))}
          </g>
          {ahead.length > 0 && (
            <g key={clueName(clue)} class="one-step-on">
              <Hops
                set={sets[0]}
                way={way}
                box={trackAt(top, row)}
                onHop={() => update({ clue: next })}
              />
              <text x={TRACK.x + TRACK.width / 2} y={aheadTop - 13}>
                one step {way > 0 ? 'up' : 'down'}
              </text>
              {sumTile(next, ahead.length, aheadTop + (ROW * ahead.length) / 2)}
              {ahead.map((set, index) => (
                <TrackRow key={set} set={set} box={trackAt(aheadTop + index * ROW, ROW)} isPale />
              ))}
            </g>
          )}
        </svg>
      }
      words={<OneSentence sentence={describeSlack(clue)} />}
      controls={<ClueLine clue={clue} onChange={(changed) => update({ clue: changed })} />}
    />
  );
}
