import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Frame, Story } from '../../../lib/narration/story/story.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Pacing } from '../figure/Stepper.tsx';
import { useStepper, type Step } from '../figure/useStepper.tsx';
import { focusOf, Viewport } from '../board/Viewport.tsx';
import type { PuzzleState } from '../model/state.ts';
import { useHost } from '../state/host.ts';
import { Narration } from '../text/Narration.tsx';
import type { Tweaks } from '../tweak/useClueEditor.ts';
import { useHeld } from '../useHeld.ts';
import { PuzzleBoard, type PuzzleBoardProps } from './PuzzleBoard.tsx';
import { PuzzleFigure, type PuzzleFigureProps } from './PuzzleFigure.tsx';
import { useScene } from './scene.ts';
import { usePuzzle, type FigurePuzzle } from './usePuzzle.ts';

export interface StoryState extends PuzzleState {
  readonly step: Step;
}

/** As `usePuzzle`, for a `StoryFigure`. A class wants to work through the new puzzle, not to see how it ends. */
export function useStoryPuzzle(options: FigurePuzzle): Tweaks {
  return usePuzzle({ ...options, resetWithEdit: { step: useHost().isStaged ? 0 : 'end' } });
}

interface Props
  extends
    Pacing,
    Pick<PuzzleFigureProps, 'tweaks' | 'top' | 'more' | 'class' | 'sequel' | 'isBeside'> {
  /** Works out the steps for the puzzle as edited. It is called again only when either changes. */
  readonly tell: (puzzle: Puzzle) => Story;
  readonly board?: PuzzleBoardProps;
  /** Whether a large board can be zoomed, to follow the steps. */
  readonly zooms?: boolean;
  /** Shown in place of the story, until a clue is changed. */
  readonly opening?: Frame;
  /** For a figure that leads with the wave, and has no stepper until the reader asks for steps. */
  readonly isStepless?: boolean;
  /** More to show beside each frame's words. */
  readonly beside?: (frame: Frame, puzzle: Puzzle) => ComponentChildren;
  readonly picture?: (board: JSX.Element, frame: Frame, puzzle: Puzzle) => JSX.Element;
}

function Zoomable({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const { tweaks, wave, view = {} } = useScene();
  return (
    <Viewport puzzle={tweaks.original} follow={focusOf(tweaks.puzzle, wave?.frame ?? view)}>
      {children}
    </Viewport>
  );
}

/** A `PuzzleFigure` stepped through a story of reasoning. An edit rests on its wave. */
export function StoryFigure(props: Props): JSX.Element {
  const { tweaks, tell, board, zooms, opening, isStepless, beside, beat, autoplay, ...figure } =
    props;
  // The new story is not on show until the wave has landed, so it need not hold up the new clue.
  const before = useHeld(tweaks, tweaks.isAwaited);
  const { puzzle } = before?.original === tweaks.original ? before : tweaks;
  const story = useMemo(() => tell(puzzle), [tell, puzzle]);
  const { stepper, ...stepping } = useStepper(story, { beat, autoplay });
  const frame = opening ?? stepping.frame;
  const picture = <PuzzleBoard {...board} />;
  const whole = zooms ? <Zoomable>{picture}</Zoomable> : picture;
  return (
    <PuzzleFigure
      {...figure}
      tweaks={tweaks}
      restsOnWave
      view={frame}
      deduced={opening ? undefined : { view: frame }}
      picture={props.picture?.(whole, frame, puzzle) ?? whole}
      stepper={isStepless ? undefined : stepper}
      words={
        <>
          <Narration puzzle={puzzle} frame={frame} />
          {!opening && beside?.(frame, puzzle)}
        </>
      }
    />
  );
}
