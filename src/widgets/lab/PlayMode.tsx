import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Remark, checkRemark } from '../../lib/narration/story/play/play-frames.ts';
import { blankPosition } from '../../lib/play/position.ts';
import type { Puzzle } from '../../lib/puzzle/model.ts';
import type { Way } from '../kit/catalogue/entry.ts';
import { Figure } from '../kit/figure/Figure.tsx';
import { usePlay, type PlayState } from '../kit/play/usePlay.tsx';
import { useHost } from '../kit/state/host.ts';
import { useJob } from '../kit/worker/useJob.ts';
import { LabHost } from './LabHost.tsx';
import { PLAYING, type Moment } from './moment.ts';
import type { Workspace } from './useWork.ts';

/** Where a puzzle with no solution goes wrong, so that a player hears of a typo without asking. */
function useFault(puzzle: Puzzle, isFaulty: boolean): Remark | undefined {
  const input = useMemo(() => ({ puzzle, position: blankPosition(puzzle) }), [puzzle]);
  const { result } = useJob('check', isFaulty ? input : null);
  return result && checkRemark(puzzle, result, false);
}

interface Props {
  readonly workspace: Workspace;
  /** Whether the puzzle is known to have no solution. */
  readonly isFaulty: boolean;
  /** The step that Solve is at, or null for the player's own grid. */
  readonly solving: number | null;
  readonly onSolving: (step: number | null) => void;
}

function Playing({ workspace, isFaulty, solving, onSolving }: Props): JSX.Element {
  const { selected } = workspace;
  const { sheet } = workspace.work;
  const { undo } = useHost();
  const fault = useFault(sheet.puzzle, isFaulty);

  /** Solve's step is no part of the work. */
  function sorted({ position, solving: step, ...place }: Partial<PlayState>): Partial<Moment> {
    if (step !== undefined) onSolving(step);
    return position ? { ...place, played: { ...sheet, position } } : place;
  }

  const slots = usePlay(
    sheet.puzzle,
    { position: sheet.position, selected, solving },
    {
      update: (changes) => workspace.update(sorted(changes)),
      act: (changes, kind) => workspace.act(sorted(changes), kind),
      undo,
    },
    fault,
  );
  return (
    <Figure
      isBeside
      class="playable playing"
      caption="Choose a cell, then a digit. Each press of Hint tells you a little more. With a keyboard, the arrows move and Space switches the pencil on and off."
      {...slots}
    />
  );
}

export function PlayMode({
  workspace,
  isFaulty,
}: Pick<Props, 'workspace' | 'isFaulty'>): JSX.Element {
  const { opening } = workspace;
  const [solved, setSolved] = useState<{ opening: number; step: number | null }>();
  const solving = solved?.opening === opening ? solved.step : null;
  const onSolving = (step: number | null): void => setSolved({ opening, step });

  /** The player's own grid comes before Solve's first step. */
  function click(way: Way, lastStep: number): void {
    if (way === 'back') onSolving(solving ? Math.max(0, Math.min(solving, lastStep) - 1) : null);
    else onSolving(solving === null ? 0 : Math.min(solving + 1, lastStep));
  }

  return (
    <LabHost workspace={workspace} undo={workspace.undoOf(PLAYING)} onClick={click}>
      <Playing workspace={workspace} isFaulty={isFaulty} solving={solving} onSolving={onSolving} />
    </LabHost>
  );
}
