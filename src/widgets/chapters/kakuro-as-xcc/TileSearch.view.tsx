import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { tileSearchStory } from '../../../lib/narration/story/cover/absorber-story.ts';
import {
  afterPress,
  frameOfPicks,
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
import { usePressMove } from './TileTable.tsx';
import { TileFigure } from './TileFigure.tsx';
import { OptionList } from './OptionList.tsx';
import './options.css';

interface State extends StoryState {
  readonly preset: string;
  readonly absorbers: boolean;
  readonly showsOptions: boolean;
  readonly showsMatrix: boolean;
  /** Null while Algorithm C is doing the choosing. */
  readonly picks: Picks | null;
  /** A ruled-out option that the reader has asked about while stepping. */
  readonly asked: number | null;
}

/** Algorithm C on Knuth's encoding. Pressing an option hands the choosing over to the reader. */
export default function TileSearch({
  presets,
  state,
  update: change,
  act,
}: ViewProps<{ readonly presets: readonly PuzzlePreset[] }, State>): JSX.Element {
  const update = (changes: Partial<State>): void => change({ asked: null, ...changes });
  const move = (changes: Partial<State>): void => act({ asked: null, ...changes });
  const { absorbers, picks, asked } = state;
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
  const shown =
    picks ?? (asked === null ? null : { chosen: stepped.standing.chosen, refused: asked });
  const frame = shown ? frameOfPicks(scene.problem, scene.naming, shown) : stepped;
  const { chosen } = frame.standing;
  usePressMove(picks?.chosen);

  const isListOpen = state.showsOptions || state.showsMatrix || shown !== null;
  const [wantsSettings, setWantsSettings] = useState<boolean>();
  const hasSettings = wantsSettings ?? !absorbers;

  function press(option: number): void {
    const next = afterPress(scene.problem, chosen, option);
    if (next.refused === null) move({ picks: next });
    else update(picks ? { picks: next } : { asked: option });
  }

  const byHand = (
    <MoveButtons
      hasMoves={chosen.length > 0}
      onDropLast={() => update({ picks: withoutLast({ chosen }) })}
      onStartAgain={() => move({ picks: NO_PICKS })}
    />
  );

  const settings = (
    <div class="search-settings">
      {choice}
      <Switch
        label="Absorbers"
        isOn={absorbers}
        onChange={(isOn) => {
          setWantsSettings(true);
          move({
            absorbers: isOn,
            step: 0,
            picks: picks && {
              chosen: chosen.filter((option) => scene.meanings[option].kind === 'cell'),
              refused: null,
            },
          });
        }}
      />
    </div>
  );

  const options = (
    <OptionList
      scene={scene}
      frame={frame}
      showsMatrix={state.showsMatrix}
      onToggleMatrix={() => update({ showsOptions: true, showsMatrix: !state.showsMatrix })}
      onPress={press}
    >
      <Choice
        label="Chooser"
        options={[
          [false, 'Algorithm C'],
          [true, 'You'],
        ]}
        value={picks !== null}
        onChange={(isReader) =>
          move({ showsOptions: true, picks: isReader ? { chosen, refused: null } : null })
        }
      />
    </OptionList>
  );

  return (
    <TileFigure
      tweaks={tweaks}
      scene={scene}
      frame={frame}
      hasCounts
      bar={{
        hasOwnUndo: picks !== null,
      }}
      stepper={picks ? undefined : stepper}
      controls={byHand}
      notice={
        <div class="search-drawers">
          <div class="drawer-handles">
            <Button
              class="quiet options-handle"
              disabled={picks !== null}
              onPress={() => update({ showsOptions: !isListOpen, showsMatrix: false })}
            >
              {isListOpen ? 'Hide' : 'Show'} the options
            </Button>
            <Button class="quiet" onPress={() => setWantsSettings(!hasSettings)}>
              {hasSettings ? 'Hide' : 'More'} settings
            </Button>
          </div>
          {hasSettings && settings}
          {isListOpen && <Pane>{options}</Pane>}
        </div>
      }
    />
  );
}
