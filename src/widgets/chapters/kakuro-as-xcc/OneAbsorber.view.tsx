import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  absorberFrame,
  absorbersOfRun,
} from '../../../lib/narration/story/cover/absorber-story.ts';
import {
  afterPress,
  NO_PICKS,
  withoutLast,
  type Picks,
} from '../../../lib/narration/story/cover/cover-picks.ts';
import { sceneOf } from '../../../lib/narration/story/cover/tile-scene.ts';
import { groupName } from '../../../lib/narration/words/names.ts';
import { braced } from '../../../lib/narration/words/tiles.ts';
import { groupAt, setsOf, type Puzzle } from '../../../lib/puzzle/model.ts';
import { Board } from '../../kit/board/Board.tsx';
import { classes } from '../../kit/classes.ts';
import { statusOf } from '../../kit/cover/option-status.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { MoveButtons } from '../../kit/figure/MoveButtons.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { Words } from '../../kit/text/Words.tsx';
import { AbsorberBin } from './AbsorberBin.tsx';
import { TileTable, usePressMove } from './TileTable.tsx';
import { ShelfTiles } from './ShelfTiles.tsx';
import './options.css';
import './one-absorber.css';

/** One run's shelf, with the absorbers of each set beneath it, for the reader to play. */
export default function OneAbsorber({
  puzzle,
  group,
  state,
  act,
  update,
}: ViewProps<{ readonly puzzle: Puzzle; readonly group: number }, Picks>): JSX.Element {
  const { chosen, refused } = state;
  const scene = useMemo(() => sceneOf(puzzle), [puzzle]);
  const frame = absorberFrame(scene, group, state);
  const { standing } = frame;
  const run = groupAt(puzzle, group);
  const absorbers = absorbersOfRun(scene, group);
  const colour = absorbers.get(chosen[0])?.colourings[0].set;
  usePressMove(chosen);

  function press(option: number): void {
    const next = afterPress(scene.problem, chosen, option);
    (next.refused === null ? act : update)(next);
  }

  const column = (set: number): JSX.Element => (
    <div key={set} class={classes('absorber-column', set === colour && 'in-use')}>
      <ShelfTiles {...{ scene, standing, group, set }} scarcest={frame.item ?? null} />
      {[...absorbers]
        .filter(([, { absorbed }]) => absorbed === set)
        .map(([option, { colourings }]) => {
          const [status, named] = [statusOf(standing, option), braced(colourings[0].set)];
          return (
            <button
              key={option}
              type="button"
              class={classes('option', status, option === refused && 'refused')}
              aria-label={`Absorb ${braced(set)}, colour ${named}: ${status.replace('-', ' ')}`}
              onClick={() => press(option)}
            >
              <small>colour</small> {named}
            </button>
          );
        })}
    </div>
  );

  return (
    <Figure
      class="one-absorber"
      picture={
        <TileTable scene={scene} played={chosen}>
          <div class="table-board">
            <Board puzzle={puzzle} view={{ groups: [group] }} pencil />
          </div>
          <AbsorberBin scene={scene} chosen={chosen} />
          <div class={classes('table-shelves', run.kind)}>
            <p class="absorber-run">
              <Words sentence={groupName(puzzle, group)} />
              <span class={classes('run-colour', !!colour && 'set', refused !== null && 'clash')}>
                {colour ? `colour ${braced(colour)}` : 'no colour'}
              </span>
            </p>
            <div class="absorber-columns">{setsOf(run).map(column)}</div>
          </div>
        </TileTable>
      }
      controls={
        <MoveButtons
          hasMoves={chosen.length > 0}
          onDropLast={() => update(withoutLast(state))}
          onStartAgain={() => act(NO_PICKS)}
        />
      }
      words={<Saying {...frame} />}
    />
  );
}
