import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { strengthFrame } from '../../../lib/narration/story/propagation/strength-frame.ts';
import type { Strength } from '../../../lib/propagate/strength.ts';
import { ruleLadder } from '../../../lib/studies/propagation/rule-ladder.ts';
import { focusOf, Viewport } from '../../kit/board/Viewport.tsx';
import type { PuzzleState } from '../../kit/model/state.ts';
import type { PuzzlePreset } from '../../kit/presets.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePresetPuzzle } from '../../kit/puzzle/usePresetPuzzle.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Narration } from '../../kit/text/Narration.tsx';
import { RuleBars } from './RuleBars.tsx';
import { RuleMarks } from './RuleMarks.tsx';
import '../common/board-with-chart.css';
import './strengths.css';

interface State extends PuzzleState {
  /** The rule whose fixpoint is on the board. */
  readonly asked: Strength;
  readonly rung: string;
}

/** One board, coloured by what each stronger rule adds. Each preset needs a stronger one than the last. */
export default function Strengths({
  presets,
  state: { asked },
  update,
}: ViewProps<{ readonly presets: readonly PuzzlePreset[] }, State>): JSX.Element {
  const { tweaks, choice } = usePresetPuzzle(presets, 'rung', { strength: asked });
  const { puzzle, original } = tweaks;
  const ladder = useMemo(() => ruleLadder(puzzle), [puzzle]);
  const frame = useMemo(() => strengthFrame(puzzle, asked), [puzzle, asked]);
  const isClash = frame.outcome === 'contradiction';
  return (
    <PuzzleFigure
      class="strengths board-with-chart"
      tweaks={tweaks}
      top={choice}
      view={frame}
      deduced={{ view: frame }}
      picture={
        <>
          <Viewport puzzle={original} follow={focusOf(puzzle, frame)}>
            <PuzzleBoard>
              {!isClash && (
                <RuleMarks puzzle={puzzle} ladder={ladder} asked={asked} ringed={frame.blindSpot} />
              )}
            </PuzzleBoard>
          </Viewport>
          <Pane class="board-chart">
            <RuleBars ladder={ladder} asked={asked} onAsk={(next) => update({ asked: next })} />
          </Pane>
        </>
      }
      words={<Narration puzzle={puzzle} frame={frame} isTitled={isClash} />}
    />
  );
}
