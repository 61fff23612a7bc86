import type { JSX } from 'preact';
import { digitsOf } from '../../../lib/digits/digit-set.ts';
import { tileItem, type Colouring } from '../../../lib/encode/tiles.ts';
import type { Scene } from '../../../lib/narration/story/cover/tile-scene.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import type { Standing } from '../../../lib/xcc/standing.ts';
import { classes } from '../../kit/classes.ts';
import '../../kit/text/tiles.css';
import './shelves.css';

export const TILE_STATES = {
  plain: 'to be covered',
  taken: 'gone to a cell',
  absorbed: 'absorbed',
  stranded: 'no option left',
};

export function tileState(
  { meanings }: Scene,
  { claims, openOptions }: Standing,
  item: string,
): keyof typeof TILE_STATES {
  const claim = claims.get(item);
  if (claim) return meanings[claim.by].kind === 'cell' ? 'taken' : 'absorbed';
  return openOptions.get(item)?.length === 0 ? 'stranded' : 'plain';
}

interface Props extends Colouring {
  readonly scene: Scene;
  readonly standing: Standing;
  /** The items of the option in question. */
  readonly uses?: Pick<ReadonlySet<string>, 'has'>;
  /** Gives every tile its count of options, and picks out this item. Null once all are covered. */
  readonly scarcest?: string | null;
}

/** The tiles of one set. A tile that has gone leaves its outline. */
export function ShelfTiles({ scene, standing, group, set, uses, scarcest }: Props): JSX.Element {
  const hasCounts = scarcest !== undefined;
  const tiles = digitsOf(set).map((digit) => {
    const item = tileItem({ group, set, digit });
    const count = hasCounts ? standing.openOptions.get(item)?.length : undefined;
    return { digit, item, count, state: tileState(scene, standing, item) };
  });
  return (
    <span
      class={classes('tiles', hasCounts && 'with-counts')}
      role="img"
      aria-label={tiles
        .map(({ digit, state, count }) =>
          count ? `${digit} with ${counted(count, 'option')}` : `${digit} ${TILE_STATES[state]}`,
        )
        .join(', ')}
    >
      {tiles.map(({ digit, item, state, count }) => (
        <span
          key={digit}
          data-key={item}
          data-count={count}
          class={classes(
            'tile',
            state,
            uses?.has(item) && 'in-option',
            item === scarcest && 'scarcest',
          )}
        >
          {digit}
        </span>
      ))}
    </span>
  );
}
