import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../classes.ts';
import { Figure, type Slots } from '../figure/Figure.tsx';
import { TweakBar, type TweakBarProps } from '../tweak/TweakBar.tsx';
import { Replays } from '../wave/WaveButtons.tsx';
import { useRoomBeside } from '../why/useRoomBeside.ts';
import { NextLine } from './NextLine.tsx';
import { PuzzleBoard } from './PuzzleBoard.tsx';
import { PuzzleWords } from './PuzzleWords.tsx';
import { SceneContext, useSceneOf, type SceneOptions } from './scene.ts';
import { useTrouble, VerdictReason } from './trouble.tsx';
import './puzzle-figure.css';

export interface PuzzleFigureProps extends SceneOptions, Partial<Omit<Slots, 'status' | 'words'>> {
  /** The figure's own words, which give way to the wave's and to the answer to Why?. */
  readonly words?: ComponentChildren;
  readonly bar?: Omit<TweakBarProps, 'tweaks'>;
  /** Whether the figure gives the verdict's reason itself, so that the notice need not. */
  readonly isExplained?: boolean;
}

/**
 * A figure round a board whose clues can be changed. An edit plays as a wave, the verdict waits for it, and
 * Why? can be asked. A `picture` of its own holds one `PuzzleBoard`, and a `Pane` for what follows the wave.
 */
export function PuzzleFigure(props: PuzzleFigureProps): JSX.Element {
  const { tweaks, words, bar, isExplained, stepper, controls } = props;
  const { top, picture = <PuzzleBoard pencil />, more, isBeside, caption, undo, notice } = props;
  const scene = useSceneOf(props);
  const { wave, isComing, asking, button } = scene;
  const [hasRoomBeside, inFrame] = useRoomBeside(asking !== undefined);
  const { kind } = tweaks.phase;
  const hasWave = kind !== 'story';

  const isWaveSteps = kind === 'stepping' || (stepper && (tweaks.isAwaited || isComing));
  const ownControls = isWaveSteps ? scene.waveStepper : (stepper ?? controls);
  const hasRemedy = useTrouble(tweaks) !== undefined && !isExplained;
  const next = (hasWave || hasRemedy) && <NextLine isAlone={!ownControls} hasRemedy={hasRemedy} />;
  const settings = (more || hasWave) && (
    <>
      {hasWave && <Replays live={tweaks} />}
      {more}
    </>
  );
  return (
    <SceneContext.Provider value={scene}>
      <Figure
        {...{ top, picture, caption, undo }}
        more={settings}
        isBeside={isBeside || hasRoomBeside}
        class={classes(props.class, asking && 'questioned')}
        onKeyDown={(event) => (asking ? scene.onKeyDown(event) : props.onKeyDown?.(event))}
        words={(words || asking || hasWave) && <PuzzleWords>{words}</PuzzleWords>}
        controls={ownControls || next}
        status={
          <div ref={inFrame} class="puzzle-status">
            <TweakBar tweaks={tweaks} {...bar} />
            {button}
          </div>
        }
        notice={
          <>
            {ownControls && next}
            {!isExplained && <VerdictReason tweaks={tweaks} isTold={wave !== undefined} />}
            {notice}
          </>
        }
      />
    </SceneContext.Provider>
  );
}
