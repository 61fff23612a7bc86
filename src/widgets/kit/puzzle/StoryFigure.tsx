import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Candidates } from '../../../lib/propagate/candidates.ts';
import type { Strength } from '../../../lib/propagate/strength.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Frame, Story } from '../../../lib/narration/story/story.ts';
import { Narration } from '../text/Narration.tsx';
import type { Edits } from '../model/edits.ts';
import { TweakBar } from '../tweak/TweakBar.tsx';
import { TweakBoard, type TweakBoardProps } from '../tweak/TweakBoard.tsx';
import { useTweaks, type Tweaks } from '../tweak/useClueEditor.ts';
import { VerdictNotice } from '../tweak/VerdictNotice.tsx';
import { Figure } from '../figure/Figure.tsx';
import { useHost, type Update } from '../state/host.ts';
import { useStepper, type Step } from '../figure/useStepper.tsx';
import { waveAfterEdit, type WaveState } from '../wave/state.ts';
import { useClueFirst } from '../wave/useClueFirst.ts';
import { useWave } from '../wave/useWave.ts';
import { useWaveCode } from '../wave/useWaveCode.ts';
import type { WhyState } from '../model/question.ts';
import { useWhy } from '../why/useWhy.tsx';
import { useEarlier } from '../templates/useEarlier.ts';

export interface StoryState extends WaveState, WhyState {
  readonly edits: Edits;
  readonly step: Step;
}

export const UNTOLD: StoryState = { edits: [], step: 0 };

/** For a figure that leads with the wave. It has no stepper until the reader asks for steps. */
interface Opening {
  /** Shown in place of the story's start, until a clue is changed. */
  readonly frame: Frame;
  /** Whether the reader is about to take up the invitation. */
  readonly isNear: boolean;
  /** Follows the words of that frame, and of the wave. */
  readonly invitation: (tweaks: Tweaks) => ComponentChildren;
}

interface Props {
  readonly puzzle: Puzzle;
  readonly isReaders?: boolean;
  /** Works out the steps for the puzzle as edited. It is called again only when either changes. */
  readonly tell: (puzzle: Puzzle) => Story;
  /** That of the story, if not exact. The wave and the answers to "Why?" keep to it. */
  readonly strength?: Strength;
  readonly state: StoryState;
  readonly update: Update<StoryState>;
  readonly board?: Pick<TweakBoardProps, 'pencil' | 'fleeting' | 'fog' | 'invite'>;
  readonly beat?: number;
  readonly autoplay?: boolean;
  readonly numbered?: boolean;
  readonly opening?: Opening;
  readonly top?: ComponentChildren;
  readonly wrapBoard?: (board: JSX.Element, frame: Frame) => ComponentChildren;
  /** Goes with the story's frames, and not with the wave's. */
  readonly aside?: (frame: Frame, puzzle: Puzzle) => ComponentChildren;
  readonly layout?: 'beside' | 'stacked';
  readonly class?: string;
}

/** A board with editable clues, stepped through a story. An edit plays as a wave. */
export function StoryFigure({
  puzzle: original,
  isReaders,
  tell,
  strength,
  state,
  update,
  board,
  beat,
  autoplay,
  numbered,
  opening,
  wrapBoard,
  aside,
  ...figure
}: Props): JSX.Element {
  const { isStaged } = useHost();
  const tweaks = useTweaks({
    original,
    isReaders,
    edits: state.edits,
    // A class wants to work through the new puzzle, not to be shown how it ends.
    along: { step: isStaged ? 0 : 'end', wave: waveAfterEdit(isStaged) },
  });
  const { isEdited } = tweaks;
  const edited = useEarlier(original, state.edits);
  const due = isEdited ? (state.wave ?? null) : null;
  const code = useWaveCode(
    due !== null || isStaged || tweaks.selected !== null || !!opening?.isNear,
  );
  const { puzzle, earlier, verdict, at, step } = useClueFirst(code, {
    puzzle: tweaks.puzzle,
    earlier: edited,
    verdict: tweaks.verdict,
    at: due,
    step: state.step,
  });
  const shown = useRef<Candidates>();
  const wave = useWave(code, {
    puzzle,
    earlier,
    verdict,
    strength,
    at,
    shown: shown.current,
    onAt: (next) => update({ wave: next }),
  });
  const isAwaiting = wave?.isAwaited ?? (due !== null && !code);

  // The new story is not on show until the wave is over, so it need not hold up the first frame.
  const told = useRef(puzzle);
  if (!wave?.isPlaying) told.current = puzzle;
  const subject = told.current;
  const story = useMemo(() => tell(subject), [tell, subject]);
  const stepping = useStepper(wave?.story ?? story, {
    step: wave?.story ? Number(at) : step,
    onStep: (next) => update(wave?.story ? { wave: next } : { step: next, wave: null }),
    beat,
    autoplay: autoplay && !wave,
  });
  const isUnbegun = at === null ? puzzle === original && step === 0 : !wave;
  const first = isUnbegun ? opening?.frame : undefined;
  const frame = wave?.frame ?? first ?? stepping.frame;
  shown.current = frame.candidates;
  const why = useWhy({ puzzle, view: frame, strength });

  const view = wave?.view ?? frame;
  // Naming each cell's digits for a screen reader is as much work as drawing them, and can wait.
  const named = useRef(view.candidates);
  if (!wave?.isStarting || named.current?.length !== puzzle.cells.length)
    named.current = view.candidates;

  const picture = why.board ?? (
    <TweakBoard
      {...board}
      tweaks={tweaks}
      view={view}
      onShow={named.current}
      cellActions={why.cellActions}
      isAwaiting={isAwaiting}
    >
      {wave?.layer}
    </TweakBoard>
  );
  const isInviting = opening && (wave ? !wave.story : first);
  const prefix = numbered && stepping.step > 0 ? `Step ${stepping.step}` : undefined;
  return (
    <Figure
      {...figure}
      onKeyDown={why.onKeyDown}
      picture={wrapBoard ? wrapBoard(picture, frame) : picture}
      status={
        <TweakBar
          tweaks={tweaks}
          hidesVerdict={isStaged && isAwaiting}
          hint={frame.outcome === 'solved' ? 'Choose a clue or a digit to change it.' : undefined}
        />
      }
      controls={!isInviting && stepping.stepper}
      side={
        <>
          {why.words ?? wave?.words ?? (
            <>
              <Narration puzzle={puzzle} frame={frame} prefix={prefix} />
              {!first && aside?.(frame, puzzle)}
            </>
          )}
          {(why.words || !first) && why.button}
          {isInviting && !why.words && opening.invitation(tweaks)}
        </>
      }
      notice={<VerdictNotice tweaks={tweaks} isAwaiting={isAwaiting} told={wave?.frame.outcome} />}
    />
  );
}
