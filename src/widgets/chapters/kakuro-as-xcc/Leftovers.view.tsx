import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { sceneOf } from '../../../lib/narration/story/cover/tile-scene.ts';
import { endingOf } from '../../../lib/narration/story/cover/tile-stories.ts';
import { Switch } from '../../kit/controls/Switch.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import type { PuzzleState } from '../../kit/model/state.ts';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { tableOf } from './table.ts';
import { TileFigure } from './TileFigure.tsx';

/** The right answer's options, with and without absorbers to finish the job. */
export default function Leftovers({
  puzzle,
  state: { absorbers },
  update,
}: ViewProps<
  { readonly puzzle: Puzzle },
  PuzzleState & { readonly absorbers: boolean }
>): JSX.Element {
  const tweaks = usePuzzle({ original: puzzle });
  const scene = useMemo(() => sceneOf(tweaks.puzzle, absorbers), [tweaks.puzzle, absorbers]);
  const frame = useMemo(() => endingOf(scene, tweaks.verdict), [scene, tweaks.verdict]);
  return (
    <TileFigure
      tweaks={tweaks}
      table={tableOf(scene, frame)}
      words={frame}
      parts={{ hasBin: true }}
      controls={
        <Switch
          label="Absorbers"
          isOn={absorbers}
          onChange={(isOn) => update({ absorbers: isOn })}
        />
      }
    />
  );
}
