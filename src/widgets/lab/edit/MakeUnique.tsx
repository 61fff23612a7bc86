import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { describeChange } from '../../../lib/narration/words/changes.ts';
import { describeReclueing } from '../../../lib/narration/words/reclueing.ts';
import { SIDE } from '../../kit/board/geometry.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Words } from '../../kit/text/Words.tsx';
import type { ResultOf } from '../../kit/worker/jobs.ts';
import { useJob } from '../../kit/worker/useJob.ts';
import type { JobState } from '../../kit/worker/job.ts';
import './make-unique.css';

const OLD_CLUE_PLACES = { across: { x: 16, y: 18 }, down: { x: 18, y: 15 } };
/** Where a down clue moves to when an across clue needs the same cell. */
const ASIDE = { x: 45, y: 15 };

interface Offer {
  readonly job: JobState<ResultOf<'makeUnique'>>;
  /** The puzzle as it would be. */
  readonly proposal: Puzzle | undefined;
  readonly ask: () => void;
  readonly dismiss: () => void;
}

/** An offer lapses as soon as the puzzle changes. */
export function useUniqueOffer(puzzle: Puzzle): Offer {
  const [asked, setAsked] = useState<{ puzzle: Puzzle } | null>(null);
  useEffect(() => setAsked((old) => (old?.puzzle === puzzle ? old : null)), [puzzle]);
  const job = useJob('makeUnique', asked?.puzzle === puzzle ? asked : null);
  return {
    job,
    proposal: job.result?.puzzle ?? undefined,
    ask: () => setAsked({ puzzle }),
    dismiss: () => setAsked(null),
  };
}

/** A board layer with the old value, struck out, in the first cell of each run whose clue would change. */
export function OldClues({
  puzzle,
  proposal,
}: {
  readonly puzzle: Puzzle;
  readonly proposal: Puzzle;
}): JSX.Element {
  const changed = puzzle.runs.filter(
    ({ clue }, run) => clue !== null && clue !== proposal.runs[run].clue,
  );
  const taken = new Set(
    changed.filter(({ kind }) => kind === 'across').map(({ cells }) => cells[0]),
  );
  return (
    <g class="old-clues">
      {changed.map(({ kind, clue, cells: [first] }) => {
        const { row, col } = puzzle.cells[first];
        const { x, y } = kind === 'down' && taken.has(first) ? ASIDE : OLD_CLUE_PLACES[kind];
        return (
          <text key={`${kind}${first}`} class={kind} x={col * SIDE + x} y={row * SIDE + y}>
            {clue}
          </text>
        );
      })}
    </g>
  );
}

function statusOf(puzzle: Puzzle, { job: { phase, progress }, proposal }: Offer): string {
  if (proposal) return describeReclueing(puzzle, proposal);
  return {
    idle: 'It keeps your squares, your givens and as many clues as it can, and shows you first.',
    working:
      progress?.phase === 'winning-back'
        ? 'Found a way. Winning back your clues…'
        : 'Trying other clues…',
    done: 'No clues were found that make this grid unique, and there may be none. Break up the long runs and open areas with black squares, or add givens.',
    stopped: 'Stopped. Nothing was changed.',
    failed: 'The solver could not be loaded. Check the network, or reload the page.',
  }[phase];
}

interface Props {
  readonly puzzle: Puzzle;
  readonly offer: Offer;
  readonly onApply: (unique: Puzzle) => void;
}

/** Looks for clues that leave one solution, and asks before using them. */
export function MakeUnique({ puzzle, offer, onApply }: Props): JSX.Element {
  const { job, proposal, ask, dismiss } = offer;
  const isWorking = job.phase === 'working';
  // One button plays every part, so that the keyboard stays on it.
  const [label, onPress] = proposal
    ? ['Keep my clues', dismiss]
    : isWorking
      ? ['Stop', job.stop]
      : ['Make it unique', ask];
  return (
    <div class="make-unique">
      <div class="button-row">
        <Button onPress={onPress}>{label}</Button>
        {proposal && (
          <Button class="primary" onPress={() => onApply(proposal)}>
            Use the new clues
          </Button>
        )}
        {isWorking && <progress aria-label="Progress" value={job.progress?.share ?? 0} />}
      </div>
      <p class={job.phase === 'idle' ? 'hint' : undefined} aria-live="polite">
        {statusOf(puzzle, offer)}
      </p>
      {proposal && (
        <details open={proposal.cages.some(({ clue }, cage) => clue !== puzzle.cages[cage].clue)}>
          <summary>List the changes</summary>
          <p>
            <Words sentence={describeChange(puzzle, proposal)} showWhere />.
          </p>
        </details>
      )}
    </div>
  );
}
