import type { JSX } from 'preact';
import { digitsOf, type DigitSet } from '../../../lib/digits/digit-set.ts';
import { cellItem, groupItem } from '../../../lib/encode/encoding.ts';
import { tileItem } from '../../../lib/encode/tiles.ts';
import type { CoverFrame } from '../../../lib/narration/story/cover/cover-story.ts';
import type { Scene } from '../../../lib/narration/story/cover/tile-scene.ts';
import { groupName } from '../../../lib/narration/words/names.ts';
import { braced } from '../../../lib/narration/words/tiles.ts';
import { groupsOf, setsOf } from '../../../lib/puzzle/model.ts';
import { colourOf, itemOf } from '../../../lib/xcc/problem.ts';
import { classes } from '../../kit/classes.ts';
import { ScrollBox } from '../../kit/controls/ScrollBox.tsx';
import { Words } from '../../kit/text/Words.tsx';
import { foremost, ranked } from './excerpt.ts';
import { ShelfTiles, TILE_STATES, tileState } from './ShelfTiles.tsx';

interface Props {
  readonly scene: Scene;
  readonly frame: CoverFrame;
  /** Gives every tile its count of options, and picks out this item. Null once all are covered. */
  readonly scarcest?: string | null;
}

/** As many as any clue of three cells has. An erased clue has up to 630. */
const TILES_ON_A_SHELF = 24;
/** More than this would push the controls off the screen, so the shelves scroll in a box. */
const ROOM = { shelves: 6, tiles: 60 };

export function ShelfLegend({ hasCounts }: { readonly hasCounts: boolean }): JSX.Element {
  return (
    <p class="shelf-legend">
      {(['taken', 'absorbed', 'stranded'] as const).map((state) => (
        <span key={state}>
          <span class={`tile ${state}`} /> {TILE_STATES[state]}
        </span>
      ))}
      {hasCounts && (
        <span class="giveaway">
          <span class="fewest-key" /> fewest: next
        </span>
      )}
    </p>
  );
}

/** Each run or cage as a shelf: its colour, then its sets as groups of tiles. */
export function Shelves({ scene, frame, scarcest }: Props): JSX.Element {
  const { puzzle, problem, tiles } = scene;
  const { standing } = frame;
  const uses = new Map(
    (frame.option === undefined ? [] : problem.options[frame.option]).map((use) => [
      itemOf(use),
      colourOf(use),
    ]),
  );
  const inQuestion = (item: string): boolean => uses.has(item) || item === frame.item;
  const isNext = (item: string): boolean => item === scarcest;
  const is = (state: string) => (item: string) => tileState(scene, standing, item) === state;

  const groups = groupsOf(puzzle);
  const isCrowded = groups.length > ROOM.shelves || tiles.length > ROOM.tiles;
  const holds = (test: (item: string) => boolean) => (group: number) =>
    groups[group].cells.some((cell) => test(cellItem(cell))) ||
    tiles.some((tile) => tile.group === group && test(tileItem(tile)));
  const order = ranked(
    [...groups.keys()],
    isCrowded ? [(group) => uses.has(groupItem(group)), holds(inQuestion), holds(isNext)] : [],
  );

  function shelf(group: number): JSX.Element {
    const run = groups[group];
    const [has, wants] = [
      standing.claims.get(groupItem(group))?.colour,
      uses.get(groupItem(group)),
    ];
    const colour = has ?? wants;
    const sets = setsOf(run);
    const hasTile = (test: (item: string) => boolean) => (set: DigitSet) =>
      digitsOf(set).some((digit) => test(tileItem({ group, set, digit })));
    const most = Math.floor(TILES_ON_A_SHELF / run.cells.length);
    // A single set takes no more room than the words that would stand for it.
    const shown = foremost(sets, sets.length === most + 1 ? sets.length : most, [
      hasTile(inQuestion),
      (set) => [has, wants].includes(String(set)),
      ...[isNext, is('stranded'), is('plain')].map(hasTile),
    ]);
    return (
      <div key={group} class={classes('run-shelf', run.kind)}>
        <span>
          <Words sentence={groupName(puzzle, group)} showWhere />
        </span>
        <span
          class={classes(
            'run-colour',
            has && 'set',
            wants && 'marked',
            has && wants && has !== wants && 'clash',
          )}
        >
          {colour ? braced(Number(colour)) : 'no colour'}
        </span>
        <span class="tile-rows">
          {shown.map((set) => (
            <ShelfTiles key={set} {...{ scene, standing, group, set, uses, scarcest }} />
          ))}
          {sets.length === 0 && <span class="hint left-off">no sets</span>}
          {shown.length < sets.length && (
            <span class="hint left-off">and {sets.length - shown.length} more sets</span>
          )}
        </span>
      </div>
    );
  }

  const shelves = (
    <div class={classes('run-shelves', isCrowded && 'crowded')}>{order.map(shelf)}</div>
  );
  // The key brings the box back to its top, where the shelves in use are.
  return isCrowded ? (
    <ScrollBox key={order[0]} label="Shelves, with those in use first">
      {shelves}
    </ScrollBox>
  ) : (
    shelves
  );
}
