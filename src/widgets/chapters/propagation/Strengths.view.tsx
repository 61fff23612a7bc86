import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { STRENGTHS, type Strength } from '../../../lib/propagate/strength.ts';
import { strengthFrame } from '../../../lib/narration/story/propagation/strength-frame.ts';
import { capitalised, plainText } from '../../../lib/narration/words/sentence.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { focusOf, Viewport } from '../../kit/board/Viewport.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Narration } from '../../kit/text/Narration.tsx';
import type { Tweaks } from '../../kit/tweak/useClueEditor.ts';
import type { PuzzleState } from '../../kit/model/state.ts';
import type { PuzzlePreset } from '../../kit/presets.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { PuzzleWords } from '../../kit/puzzle/PuzzleWords.tsx';
import { useSceneOf, SceneContext } from '../../kit/puzzle/scene.ts';
import { usePresetPuzzle } from '../../kit/puzzle/usePresetPuzzle.tsx';
import { markPlaceIn } from '../../kit/board/cage-labels.ts';
import { placeAt } from '../../kit/board/geometry.ts';
import './strengths.css';

/** A board layer that singles out one candidate. */
function MarkRing({
  puzzle,
  cell,
  digit,
}: {
  readonly puzzle: Puzzle;
  readonly cell: number;
  readonly digit: number;
}): JSX.Element {
  const { x, y } = markPlaceIn(puzzle, cell, digit);
  return (
    <g class="mark-ring" transform={placeAt(puzzle.cells[cell])}>
      <circle cx={x} cy={y} r={9.5} />
      <text x={x} y={y}>
        {digit}
      </text>
    </g>
  );
}

function Panel({ tweaks }: { readonly tweaks: Tweaks }): JSX.Element {
  const { puzzle, original, strength } = tweaks;
  const frame = useMemo(() => strengthFrame(puzzle, strength), [puzzle, strength]);
  const { blindSpot } = frame;
  const scene = useSceneOf({ tweaks, view: frame, deduced: { view: frame } });
  return (
    <SceneContext.Provider value={scene}>
      <div class="strength" role="presentation" onKeyDown={scene.onKeyDown}>
        <div class="strength-head">
          <p class="strength-name">{plainText(capitalised(strength))}</p>
          {scene.button}
        </div>
        <Viewport puzzle={original} follow={focusOf(puzzle, frame)}>
          <PuzzleBoard>
            {blindSpot && (
              <MarkRing puzzle={puzzle} cell={blindSpot.cell} digit={blindSpot.digit} />
            )}
          </PuzzleBoard>
        </Viewport>
        <PuzzleWords>
          <Narration puzzle={puzzle} frame={frame} />
        </PuzzleWords>
      </div>
    </SceneContext.Provider>
  );
}

/** The boards share their clues, but the editor, the wave and the question are on the one in use. */
const NOT_IN_USE: Partial<Tweaks> = {
  selected: null,
  handles: { current: null },
  phase: { kind: 'story' },
  question: null,
};

interface State extends PuzzleState {
  /** The rule whose board is in use. */
  readonly asked: Strength;
  readonly rung: string;
}

/** The three strengths side by side, each at its fixpoint. Each preset needs a stronger one than the last. */
export default function Strengths({
  presets,
  state: { asked },
  update,
}: ViewProps<{ readonly presets: readonly PuzzlePreset[] }, State>): JSX.Element {
  const { tweaks, choice } = usePresetPuzzle(presets, 'rung', { strength: asked });
  const panels = STRENGTHS.map((strength) => {
    const isInUse = strength === asked;
    const take = (): void => void (isInUse || update({ asked: strength }));
    const ask: Tweaks['ask'] = (why) => update({ asked: strength, why });
    return (
      <div key={strength} role="presentation" onFocusCapture={take} onPointerDownCapture={take}>
        <Pane hasWave={isInUse}>
          <Panel tweaks={isInUse ? tweaks : { ...tweaks, ...NOT_IN_USE, strength, ask }} />
        </Pane>
      </div>
    );
  });
  return (
    <PuzzleFigure
      tweaks={tweaks}
      top={choice}
      picture={<div class="strengths">{panels}</div>}
      words={false}
    />
  );
}
