import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { has, only, total } from '../../../lib/digits/digit-set.ts';
import type { CellOption } from '../../../lib/encode/tiles.ts';
import { groupAt, setsOf, type Puzzle } from '../../../lib/puzzle/model.ts';
import { groupName } from '../../../lib/narration/words/names.ts';
import { classes } from '../../kit/classes.ts';
import { prefersNoMotion } from '../../kit/motion/preferences.ts';
import { Tiles } from '../../kit/text/Tiles.tsx';
import { Words } from '../../kit/text/Words.tsx';

/** As many as any sum has. A run whose clue is erased has more, and shows them a page at a time. */
const MOST_SETS = 12;

/** A cell holding one option's tiles, above the shelves that they came from. */
export function ThreeTiles({
  puzzle,
  option: { cell, digit, colourings },
}: {
  readonly puzzle: Puzzle;
  readonly option: CellOption;
}): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const tiles = colourings.map(({ group, set }) => `${cell} ${group} ${set} ${digit}`);
  const last = useRef(tiles);
  useLayoutEffect(() => {
    const homes = root.current?.querySelectorAll('.taken .marked') ?? [];
    root.current?.querySelectorAll('.holder .tile').forEach((tile, index) => {
      if (tiles[index] === last.current[index] || prefersNoMotion()) return;
      for (const flight of tile.getAnimations()) flight.cancel();
      const [from, to] = [homes[index], tile].map((each) => each.getBoundingClientRect());
      // A slide may be scaled to fit the screen.
      const scale = to.width / (tile as HTMLElement).offsetWidth;
      tile.animate(
        {
          translate: [`${(from.x - to.x) / scale}px ${(from.y - to.y) / scale}px`, '0 0'],
          scale: [from.width / to.width, 1],
        },
        { duration: 450, easing: 'ease-in-out' },
      );
    });
    last.current = tiles;
  });

  const groups = colourings.map(({ group }) => groupAt(puzzle, group));
  return (
    <div
      ref={root}
      class="three-tiles"
      style={{ '--tiles': total(groups.map(({ cells }) => cells.length)) }}
    >
      <div class="holder" role="img" aria-label={`The cell, holding three tiles of ${digit}`}>
        {groups.map(({ kind }) => (
          <span key={kind} class={`tile ${kind}`}>
            {digit}
          </span>
        ))}
      </div>
      {colourings.map(({ group, set: taken }, index) => {
        const sets = setsOf(groups[index]);
        const from = MOST_SETS * Math.floor(sets.indexOf(taken) / MOST_SETS);
        const shown = sets.slice(from, from + MOST_SETS);
        return (
          <div key={group} class={`rack ${groups[index].kind}`}>
            <p>
              <Words sentence={groupName(puzzle, group)} />
            </p>
            {shown.map((set) => (
              <div key={set} class={classes(set === taken && 'taken', !has(set, digit) && 'idle')}>
                <Tiles digits={set} marked={set === taken ? only(digit) : 0} />
              </div>
            ))}
            {shown.length < sets.length && <p class="hint">{sets.length - shown.length} more</p>}
          </div>
        );
      })}
    </div>
  );
}
