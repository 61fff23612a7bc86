import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { digitsOf, has } from '../../../lib/digits/digit-set.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { AttemptFrame, LedgerRow } from '../../../lib/studies/kakuro-as-xcc/attempt-frames.ts';
import type { EncodingVersion } from '../../../lib/studies/kakuro-as-xcc/encoding-attempts.ts';
import { classes } from '../../kit/classes.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { Step } from '../../kit/figure/useStepper.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Words } from '../../kit/text/Words.tsx';
import type { Edits } from '../../kit/tweak/edits.ts';
import { TweakBoard } from '../../kit/tweak/TweakBoard.tsx';
import { useTweaks } from '../../kit/tweak/useTweaks.ts';
import { useJob } from '../../kit/worker/useJob.ts';
import { useWorkedFrames } from './useWorkedFrames.tsx';
import '../../kit/text/tiles.css';
import './attempts.css';

interface Props {
  readonly puzzle: Puzzle;
  /** Null for every version in turn. */
  readonly version: EncodingVersion | null;
  /** Null for a reader's puzzle. */
  readonly frames: readonly AttemptFrame[] | null;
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
  state: { edits },
}: ViewProps<Props, { readonly step: Step; readonly edits: Edits }>): JSX.Element {
  const tweaks = useTweaks({ original: puzzle, edits });
  const known = tweaks.isEdited ? null : frames;
  const asked = useMemo(() => ({ puzzle: tweaks.puzzle, version }), [tweaks.puzzle, version]);
  const job = useJob('attempts', known ? null : asked);
  const { frame, slots } = useWorkedFrames(tweaks, known, job, 3000);
  return (
    <Figure
      {...slots}
      picture={
        <div class={classes('attempt', version === 'cells' && 'shelfless')}>
          <div>
            <TweakBoard tweaks={{ ...tweaks, answer: undefined }} view={frame} pencil />
          </div>
          <ul class="ledger-rows">
            {frame?.rows.map((row, place) => (
              <Row key={place} {...row} />
            ))}
            {!!frame?.rowsLeftOff && <li class="hint">and {frame.rowsLeftOff} more</li>}
          </ul>
        </div>
      }
    />
  );
}
