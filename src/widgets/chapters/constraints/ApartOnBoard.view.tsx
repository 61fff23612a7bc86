import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../../lib/narration/words/numbers.ts';
import { countOpenCells } from '../../../lib/propagate/candidates.ts';
import { propagate, type Propagation } from '../../../lib/propagate/propagate.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { propagateApart } from '../../../lib/studies/constraints/apart.ts';
import { Board, type BoardView } from '../../kit/board/Board.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import type { Edits } from '../../kit/model/edits.ts';
import { TweakBar } from '../../kit/tweak/TweakBar.tsx';
import { TweakBoard } from '../../kit/tweak/TweakBoard.tsx';
import { useTweaks } from '../../kit/tweak/useClueEditor.ts';
import { VerdictNotice } from '../../kit/tweak/VerdictNotice.tsx';
import './apart.css';

type Fixpoint = Pick<Propagation, 'candidates' | 'failedGroup'>;

function viewOf({ candidates, failedGroup }: Fixpoint): BoardView {
  return failedGroup === null
    ? { candidates }
    : { candidates, groups: [failedGroup], outcome: 'contradiction' };
}

function resultOf({ candidates, failedGroup }: Fixpoint): string {
  if (failedGroup !== null) return 'Finds a contradiction';
  const open = countOpenCells(candidates);
  return open === 0 ? 'Solved' : `Stalls with ${counted(open, 'cell')} open`;
}

/** One puzzle at its fixpoint under two models. */
export default function ApartOnBoard({
  puzzle: original,
  state: { edits },
}: ViewProps<{ readonly puzzle: Puzzle }, { readonly edits: Edits }>): JSX.Element {
  const tweaks = useTweaks({ original, edits });
  const { puzzle } = tweaks;
  const [apart, together] = useMemo(() => [propagateApart(puzzle), propagate(puzzle)], [puzzle]);
  return (
    <Figure
      class="narrow"
      layout="stacked"
      picture={
        <div class="two-models">
          <div>
            <p class="eyebrow">Apart</p>
            <TweakBoard tweaks={tweaks} view={viewOf(apart)} />
            <p aria-live="polite">{resultOf(apart)}</p>
          </div>
          <div>
            <p class="eyebrow">Together</p>
            <Board puzzle={puzzle} original={original} view={viewOf(together)} />
            <p aria-live="polite">{resultOf(together)}</p>
          </div>
        </div>
      }
      status={<TweakBar tweaks={tweaks} />}
      notice={<VerdictNotice tweaks={tweaks} />}
    />
  );
}
