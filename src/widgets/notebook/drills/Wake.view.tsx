import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Attempt } from '../../../lib/exercises/drills/drill.ts';
import { wakeDrill } from '../../../lib/exercises/drills/wake.ts';
import { plainText } from '../../../lib/narration/words/sentence.ts';
import { afterStrikes } from '../../../lib/propagate/candidates.ts';
import type { AnsweredPuzzle } from '../../../lib/puzzle/model.ts';
import { Board } from '../../kit/board/Board.tsx';
import { clueTarget } from '../../kit/board/targets.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { indexIn } from '../../kit/state/spotlight.ts';
import { DrillFigure } from './DrillFigure.tsx';

/** A board just after one revision. The reader presses the clues of the runs that wake. */
export default function Wake({
  boards,
  state: { seed },
}: ViewProps<{ readonly boards: readonly AnsweredPuzzle[] }, Attempt>): JSX.Element {
  const drill = useMemo(() => wakeDrill(seed, boards), [seed, boards]);
  const { puzzle, candidates, strikes, revised, choices } = drill;
  return (
    <DrillFigure drill={drill}>
      {(marked, press) => (
        <>
          <p class="visually-hidden">{plainText(drill.struck)}</p>
          <Board
            key={seed}
            puzzle={puzzle}
            view={{
              candidates: afterStrikes(candidates, strikes),
              struck: strikes,
              groups: marked,
              cells: puzzle.runs[revised].cells,
            }}
            interaction={{
              targets: choices.map((run) => {
                const { spot, label } = clueTarget(puzzle, run);
                return { spot, label: marked.includes(run) ? `${label}, woken` : label };
              }),
              selected: null,
              onPress: (spot) => press(indexIn(spot, 'group') ?? -1),
            }}
          />
        </>
      )}
    </DrillFigure>
  );
}
