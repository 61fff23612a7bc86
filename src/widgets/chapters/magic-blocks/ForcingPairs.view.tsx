import type { JSX } from 'preact';
import { cluesOfLength, forcingPairs } from '../../../lib/digits/clue.ts';
import { describeSharedCell } from '../../../lib/narration/words/clues.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { ClueDials } from '../../kit/controls/ClueDials.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { OneSentence } from '../common/OneSentence.tsx';
import { Sheets } from '../common/Sheets.tsx';
import type { Box, Sheet } from '../common/table-sheets.ts';
import { CrossedRuns } from './CrossedRuns.tsx';
import { DIRECTIONS } from './crossing-plan.ts';
import { ForcingMap, type Pair } from './ForcingMap.tsx';
import './forcing-pairs.css';

const SHEETS: readonly (Sheet & { map: Box; runs: Box; tile: number })[] = [
  {
    name: 'wide',
    width: 960,
    height: 460,
    map: { x: 4, y: 2, width: 580, height: 456 },
    runs: { x: 620, y: 40, width: 336, height: 400 },
    tile: 36,
  },
  {
    name: 'tall',
    width: 340,
    height: 490,
    map: { x: 0, y: 0, width: 338, height: 300 },
    runs: { x: 20, y: 308, width: 300, height: 180 },
    tile: 23,
  },
];

/** The map of every pair of clues of two lengths, and the chosen pair drawn crossing. */
export default function ForcingPairs({
  state: pair,
  update,
}: ViewProps<object, Pair>): JSX.Element {
  const { across, down } = pair;
  const forcing = forcingPairs(cluesOfLength(across.length), cluesOfLength(down.length));
  const now = forcing.findIndex(([a, d]) => a.sum === across.sum && d.sum === down.sum);
  const next = forcing[(now + 1) % forcing.length];
  return (
    <Figure
      class="sum-figure crossings"
      picture={
        <Sheets
          sheets={SHEETS}
          label="The map of crossings: every across clue of one length against every down clue of another"
          draw={({ map, runs, tile }) => (
            <>
              <ForcingMap {...pair} box={map} onChoose={update} />
              <CrossedRuns crossing={pair} box={runs} tile={tile} />
            </>
          )}
        />
      }
      words={<OneSentence sentence={describeSharedCell(across, down)} />}
      controls={
        <Button
          disabled={forcing.length === 0}
          onPress={() => update({ across: next[0], down: next[1] })}
        >
          Next forcing pair
        </Button>
      }
      more={DIRECTIONS.map((direction) => (
        <div key={direction}>
          <span class={`term ${direction}`}>{direction}</span>
          <ClueDials
            of={direction}
            clue={pair[direction]}
            onChange={(clue) => update({ [direction]: clue })}
          />
        </div>
      ))}
    />
  );
}
