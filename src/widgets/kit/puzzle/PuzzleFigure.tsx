import type { ComponentChildren, JSX } from 'preact';
import { Figure, type Slots } from '../figure/Figure.tsx';
import { TweakBar, type TweakBarProps } from '../tweak/TweakBar.tsx';
import { PuzzleBoard } from './PuzzleBoard.tsx';
import { PuzzleWords } from './PuzzleWords.tsx';
import { SceneContext, useSceneOf, type SceneOptions } from './scene.ts';
import { VerdictNotice } from './VerdictNotice.tsx';

export interface PuzzleFigureProps extends SceneOptions, Partial<Omit<Slots, 'status' | 'words'>> {
  /** The figure's own words, which give way to the wave's and to the answer to Why?. False if it places those itself. */
  readonly words?: ComponentChildren;
  /** Stands above any of those, and stays. */
  readonly aside?: ComponentChildren;
  /** Comes after them. */
  readonly sequel?: ComponentChildren;
  /** False for a figure that places the verdict's bar itself. */
  readonly bar?: Omit<TweakBarProps, 'tweaks'> | false;
  /** Whether the figure gives the verdict's reason itself, so that the notice need not. */
  readonly isExplained?: boolean;
}

/**
 * A figure round a board whose clues can be changed. An edit plays as a wave, the verdict waits for it, and
 * Why? can be asked. A `picture` of its own holds one `PuzzleBoard`, and a `Pane` for what follows the wave.
 */
export function PuzzleFigure(props: PuzzleFigureProps): JSX.Element {
  const { tweaks, words, aside, sequel, bar, isExplained, stepper, controls } = props;
  const { top, picture = <PuzzleBoard pencil />, more, isBeside, caption, undo, notice } = props;
  const scene = useSceneOf(props);
  const { wave, isComing, asking, button } = scene;
  const hasWords = words || aside || sequel || asking || tweaks.phase.kind !== 'story';
  const isWaveSteps = tweaks.isAwaited || tweaks.phase.kind === 'stepping' || isComing;
  const allWords = (
    <>
      {aside}
      <PuzzleWords isAppended={Boolean(aside)}>{words}</PuzzleWords>
      {!asking && sequel}
    </>
  );
  return (
    <SceneContext.Provider value={scene}>
      <Figure
        {...{ top, picture, more, caption, undo }}
        isBeside={isBeside || Boolean(asking)}
        class={props.class}
        onKeyDown={(event) => (asking ? scene.onKeyDown(event) : props.onKeyDown?.(event))}
        status={
          <>
            {bar !== false && <TweakBar tweaks={tweaks} {...bar} />}
            {button}
          </>
        }
        controls={stepper ? (isWaveSteps ? scene.waveStepper : stepper) : controls}
        words={words === false ? aside : hasWords && allWords}
        notice={
          <>
            {!isExplained && <VerdictNotice tweaks={tweaks} told={wave?.frame.outcome} />}
            {notice}
          </>
        }
      />
    </SceneContext.Provider>
  );
}
