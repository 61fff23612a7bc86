import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { dualDigit } from '../../../lib/digits/symmetry.ts';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import { isSolution } from '../../../lib/puzzle/check.ts';
import { isSelfDual } from '../../../lib/studies/sum-table/dual.ts';
import type { Puzzle, Solution } from '../../../lib/puzzle/model.ts';
import { solveAll } from '../../../lib/search/solve.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import { capitalised, say } from '../../../lib/narration/words/sentence.ts';
import { Board } from '../../kit/board/Board.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { presetNamed, presetOptions, type Preset } from '../../kit/presets.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import type { Edits } from '../../kit/model/edits.ts';
import { TweakBar } from '../../kit/tweak/TweakBar.tsx';
import { TweakBoard } from '../../kit/tweak/TweakBoard.tsx';
import { useTweaks } from '../../kit/tweak/useClueEditor.ts';
import { VerdictNotice } from '../../kit/tweak/VerdictNotice.tsx';
import { Saying } from '../../kit/text/Narration.tsx';
import './self-dual.css';

interface Props {
  readonly puzzles: readonly (Preset & { readonly puzzle: Puzzle; readonly verdict: Verdict })[];
}

const MOST_DRAWN = 4;

/** The solutions of a tiny puzzle, each above its flip. */
export default function SelfDual({
  puzzles,
  state: { chosen, edits },
  act,
}: ViewProps<Props, { readonly chosen: string; readonly edits: Edits }>): JSX.Element {
  const { puzzle: original, verdict } = presetNamed(puzzles, chosen);
  const tweaks = useTweaks({ original, verdict, edits });
  const { puzzle } = tweaks;
  // Four cells have only a few thousand fills, even with no clue.
  const solutions = useMemo(() => solveAll(puzzle, Infinity).sort(), [puzzle]);
  const isPaired = isSelfDual(puzzle);
  const firsts = solutions.slice(0, isPaired ? solutions.length / 2 : undefined);
  const cap =
    firsts.length > MOST_DRAWN
      ? ` Only the first ${MOST_DRAWN} ${isPaired ? 'pairs ' : ''}are drawn.`
      : '';
  const misses =
    solutions.length === 1
      ? 'Its flip misses these clues, and belongs'
      : 'Their flips miss these clues, and belong';
  const board = (answer: Solution): JSX.Element => (
    <Board
      puzzle={puzzle}
      view={{
        candidates: candidatesOfAnswer(answer),
        ...(!isSolution(puzzle, answer) && { cells: [...answer.keys()], outcome: 'contradiction' }),
      }}
    />
  );
  const count = capitalised(counted(solutions.length, 'solution'));

  return (
    <Figure
      layout="stacked"
      top={
        <Choice
          label="Clues"
          options={presetOptions(puzzles)}
          value={chosen}
          onChange={(next) => act({ chosen: next, edits: [] })}
        />
      }
      picture={
        <div class="self-dual">
          <div>
            <TweakBoard tweaks={tweaks} pencil />
          </div>
          <div class="dual-pairs">
            {firsts.slice(0, MOST_DRAWN).map((solution) => (
              <div key={solution.join()}>
                {board(solution)}
                <p>flips to</p>
                {board(solution.map(dualDigit))}
              </div>
            ))}
          </div>
        </div>
      }
      status={<TweakBar tweaks={tweaks} />}
      notice={solutions.length === 0 && <VerdictNotice tweaks={tweaks} />}
      side={
        isPaired ? (
          <Saying
            title="Self-dual clues"
            sentence={say`${count}, in ${counted(solutions.length / 2, 'pair')}. The flip of a solution obeys the very same clues.${cap}`}
          />
        ) : (
          <Saying
            title="A symmetric shape"
            sentence={
              solutions.length === 0
                ? say`These clues have no solution, so there is nothing to flip.`
                : say`${count}. ${misses} to another puzzle.${cap}`
            }
          />
        )
      }
    />
  );
}
