import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { digitsOf, has } from '../../../lib/digits/digit-set.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { AttemptFrame, LedgerRow } from '../../../lib/studies/kakuro-as-xcc/attempt-frames.ts';
import type { EncodingVersion } from '../../../lib/studies/kakuro-as-xcc/encoding-attempts.ts';
import { classes } from '../../kit/classes.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { Words } from '../../kit/text/Words.tsx';
import { useJob } from '../../kit/worker/useJob.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import type { StoryState } from '../../kit/puzzle/StoryFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { WorkedFigure } from './WorkedFigure.tsx';
import '../../kit/text/tiles.css';
import './attempts.css';

interface Props {
  readonly puzzle: Puzzle;
  /** Null for every version in turn. */
  readonly version: EncodingVersion | null;
  /** Null for a reader's puzzle. */
  readonly frames: AttemptFrame[] | null;
}

const ROLES = {
  plain: '',
  mixed: ', mixed',
  colour: ', the run’s colour',
  stranded: ', left over',
};

function Row({ name, working, fault, shelf, setsLeftOff }: LedgerRow): JSX.Element {
  return (
    <li class={classes(fault && 'faulty')}>
      <span>
        <Words sentence={name} showWhere />
      </span>
      <span class="ledger-working">
        {working} <b>{fault ? `✗ ${fault}` : '✓'}</b>
      </span>
      {shelf.length > 0 && (
        <span class="tile-rows">
          {shelf.map(({ set, taken, role }) => (
            <span
              key={set}
              class={`tiles ledger-${role}`}
              role="img"
              aria-label={`${digitsOf(set)
                .map((digit) => (has(taken, digit) ? `${digit} taken` : digit))
                .join(', ')}${ROLES[role]}`}
            >
              {digitsOf(set).map((digit) => (
                <span key={digit} class={classes('tile', has(taken, digit) && 'taken')}>
                  {digit}
                </span>
              ))}
            </span>
          ))}
          {setsLeftOff > 0 && <span class="hint">and {setsLeftOff} more</span>}
        </span>
      )}
    </li>
  );
}

/** A cover that an unfinished encoding accepts, checked run by run. */
export default function Attempts({
  puzzle,
  version,
  frames,
}: ViewProps<Props, StoryState>): JSX.Element {
  const tweaks = usePuzzle({ original: puzzle });
  const asked = useMemo(() => ({ puzzle: tweaks.puzzle, version }), [tweaks.puzzle, version]);
  const job = useJob('attempts', asked, tweaks.isEdited ? null : frames);
  return (
    <WorkedFigure
      tweaks={tweaks}
      job={job}
      beat={3000}
      picture={(frame) => (
        <div class={classes('attempt', version === 'cells' && 'shelfless')}>
          <div>
            <PuzzleBoard digits="none" pencil />
          </div>
          <Pane>
            <ul class="ledger-rows">
              {frame?.rows.map((row, place) => (
                <Row key={place} {...row} />
              ))}
              {!!frame?.rowsLeftOff && <li class="hint">and {frame.rowsLeftOff} more</li>}
            </ul>
          </Pane>
        </div>
      )}
    />
  );
}
