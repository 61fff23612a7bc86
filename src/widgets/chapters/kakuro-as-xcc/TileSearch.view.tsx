import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { playedFrame, tileSearchStory } from '../../../lib/narration/story/cover/absorber-story.ts';
import {
  afterPress,
  NO_PICKS,
  withoutLast,
  type Picks,
} from '../../../lib/narration/story/cover/cover-picks.ts';
import { sceneOf } from '../../../lib/narration/story/cover/tile-scene.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Switch } from '../../kit/controls/Switch.tsx';
import { MoveButtons } from '../../kit/figure/MoveButtons.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { useStepper } from '../../kit/figure/useStepper.tsx';
import type { StoryState } from '../../kit/puzzle/StoryFigure.tsx';
import type { PuzzlePreset } from '../../kit/presets.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { usePresetPuzzle } from '../../kit/puzzle/usePresetPuzzle.tsx';
import { useTilePlay } from './useTilePlay.ts';
import { TileFigure } from './TileFigure.tsx';
import { TileMatrix } from './TileMatrix.tsx';

interface State extends StoryState {
  readonly preset: string;
  readonly absorbers: boolean;
  readonly showsMatrix: boolean;
  /** Null while Algorithm C is doing the choosing. */
  readonly picks: Picks | null;
  /** A ruled-out option that the reader has tried while stepping. */
  readonly asked: number | null;
}

/** Algorithm C on Knuth's encoding. Playing an option hands the choosing over to the reader. */
export default function TileSearch({
  presets,
  state: { absorbers, showsMatrix, picks, asked },
  update: change,
  act,
}: ViewProps<{ readonly presets: readonly PuzzlePreset[] }, State>): JSX.Element {
  const update = (changes: Partial<State>): void => change({ asked: null, ...changes });
  const move = (changes: Partial<State>): void => act({ asked: null, ...changes });
  const { tweaks, choice } = usePresetPuzzle(presets, 'preset', {
    resetWithEdit: { step: 'end', picks: null, asked: null },
    resetWithPreset: { step: 0, picks: null, asked: null },
  });

  const scene = useMemo(() => sceneOf(tweaks.puzzle, absorbers), [tweaks.puzzle, absorbers]);
  const story = useMemo(() => tileSearchStory(scene), [scene]);
  const { frame: stepped, stepper } = useStepper(story, {
    beat: 2600,
    onStep: (step) => update({ step }),
  });
  const frame = useMemo(() => {
    if (!picks && asked === null) return stepped;
    return playedFrame(scene, picks ?? { chosen: stepped.standing.chosen, refused: asked });
  }, [scene, picks, asked, stepped]);
  const { chosen } = frame.standing;

  const { table, words, play } = useTilePlay(scene, frame, (option) => {
    const next = afterPress(scene.problem, chosen, option);
    if (next.refused === null) move({ picks: next });
    else update(picks ? { picks: next } : { asked: option });
  });

  function switchAbsorbers(isOn: boolean): void {
    const kept = chosen.filter((option) => scene.meanings[option].kind === 'cell');
    move({ absorbers: isOn, step: 0, picks: picks && { chosen: kept, refused: null } });
  }

  return (
    <TileFigure
      {...{ tweaks, table, words, play }}
      parts={{ cardRows: 1, hasBin: true }}
      top={
        <Choice
          label="Picture"
          options={[
            [false, 'Tiles'],
            [true, 'Matrix'],
          ]}
          value={showsMatrix}
          onChange={(isOn) => change({ showsMatrix: isOn })}
        />
      }
      matrix={
        showsMatrix && (
          <Pane>
            <TileMatrix {...{ scene, frame, play }} />
          </Pane>
        )
      }
      bar={{ hasOwnUndo: picks !== null }}
      stepper={picks ? undefined : stepper}
      controls={
        picks && (
          <>
            <MoveButtons
              hasMoves={chosen.length > 0}
              onDropLast={() => update({ picks: withoutLast({ chosen }) })}
              onStartAgain={() => move({ picks: NO_PICKS })}
            />
            <Button class="quiet" onPress={() => move({ picks: null })}>
              Let Algorithm C choose
            </Button>
          </>
        )
      }
      more={
        <>
          {choice}
          <Switch label="Absorbers" isOn={absorbers} onChange={switchAbsorbers} />
        </>
      }
    />
  );
}
