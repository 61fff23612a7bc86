import type { JSX } from 'preact';
import {
  cluesOfLength,
  forcingPairs,
  sharedDigits,
  usableDigits,
  type Clue,
} from '../../../lib/digits/clue.ts';
import { clueName, describeSharedCell } from '../../../lib/narration/words/clues.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { ClueDials } from '../../kit/controls/ClueDials.tsx';
import { Fold } from '../../kit/controls/Fold.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Track } from '../../kit/text/Track.tsx';
import { Words } from '../../kit/text/Words.tsx';
import { ForcingMap } from './ForcingMap.tsx';
import './forcing-pairs.css';

export interface Pair {
  readonly across: Clue;
  readonly down: Clue;
}

const DIRECTIONS = ['across', 'down'] as const;

/** Two clues and their shared cell, beside the map of every such pair. */
export default function ForcingPairs({
  state: pair,
  update,
}: ViewProps<object, Pair>): JSX.Element {
  const { across, down } = pair;
  const forcing = forcingPairs(cluesOfLength(across.length), cluesOfLength(down.length));
  const next =
    forcing[
      (forcing.findIndex(([a, d]) => a.sum === across.sum && d.sum === down.sum) + 1) %
        forcing.length
    ];
  return (
    <Figure
      class="crossings"
      top={
        <Fold label="Choose other clues">
          {DIRECTIONS.map((direction) => (
            <div key={direction} class="crossing-dials">
              <span class={`term ${direction}`}>{direction}</span>
              <ClueDials
                of={direction}
                clue={pair[direction]}
                onChange={(clue) => update({ [direction]: clue })}
              />
            </div>
          ))}
        </Fold>
      }
      picture={
        <ForcingMap
          across={across}
          down={down}
          onChoose={(a, d) => update({ across: a, down: d })}
        />
      }
      words={
        <>
          <div aria-live="polite" aria-atomic="true">
            {DIRECTIONS.map((direction) => (
              <p key={direction} class="crossing-offer">
                <span>
                  <span class={`term ${direction}`}>{clueName(pair[direction])}</span> can use
                </span>
                <Track digits={usableDigits(pair[direction])} marked={sharedDigits(across, down)} />
              </p>
            ))}
            <p class="sentence">
              <Words sentence={describeSharedCell(across, down)} />
            </p>
          </div>
          <p class="hint">
            With these lengths, {counted(forcing.length, 'pair forces', 'pairs force')} a digit.
          </p>
          <Button
            disabled={forcing.length === 0}
            onPress={() => update({ across: next[0], down: next[1] })}
          >
            Next forcing pair
          </Button>
        </>
      }
    />
  );
}
