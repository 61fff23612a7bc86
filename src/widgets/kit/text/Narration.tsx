import type { JSX } from 'preact';
import { sizeOf, total } from '../../../lib/digits/digit-set.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Frame, Shelf } from '../../../lib/narration/story/story.ts';
import { groupName } from '../../../lib/narration/words/names.ts';
import { classes } from '../classes.ts';
import { Tiles } from './Tiles.tsx';
import { Words } from './Words.tsx';

const MOST_LARGE_TILES = 16;

function Shelves({
  puzzle,
  shelves,
}: {
  readonly puzzle: Puzzle;
  readonly shelves: readonly Shelf[];
}): JSX.Element {
  const tileCount = total(shelves.flatMap(({ sets }) => sets.map(({ digits }) => sizeOf(digits))));
  return (
    <dl class={classes('shelves', tileCount > MOST_LARGE_TILES && 'crowded')}>
      {shelves.map(({ group, sets, marked }) => (
        <div key={group}>
          <dt>
            <Words sentence={groupName(puzzle, group)} />
          </dt>
          <dd class="tile-rows">
            {sets.map((set) => (
              <Tiles key={set.digits} {...set} marked={marked} />
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface Props {
  readonly puzzle: Puzzle;
  readonly frame: Frame;
  readonly isTitled?: boolean;
}

interface SayingProps extends Pick<Frame, 'title' | 'sentence' | 'outcome'> {
  readonly showWhere?: boolean;
  /** Whether the title opens the sentence. Otherwise only screen readers get it. */
  readonly isTitled?: boolean;
}

/** A sentence, announced to screen readers when it changes. */
export function Saying({
  title,
  sentence,
  outcome,
  showWhere,
  isTitled = outcome !== undefined,
}: SayingProps): JSX.Element {
  return (
    <div class="narration" aria-live="polite" aria-atomic="true">
      <p class={classes('saying-title', outcome, !isTitled && 'visually-hidden')}>{title}</p>{' '}
      <p class="sentence">
        <Words sentence={sentence} showWhere={showWhere} />
      </p>
    </div>
  );
}

/** What bears a frame's sentence out: the links of a what-if, and the sets. */
export function Evidence({ puzzle, frame: { shelves = [], chain = [] } }: Props): JSX.Element {
  return (
    <>
      {chain.length > 0 && (
        <ol class="chain">
          {chain.map((link, index) => (
            <li key={index}>
              <Words sentence={link} />
            </li>
          ))}
        </ol>
      )}
      {shelves.length > 0 && <Shelves puzzle={puzzle} shelves={shelves} />}
    </>
  );
}

/** A frame's sentence and its evidence, where no control stands under them. */
export function Narration({ puzzle, frame, isTitled }: Props): JSX.Element {
  return (
    <>
      <Saying {...frame} isTitled={isTitled} />
      <Evidence puzzle={puzzle} frame={frame} />
    </>
  );
}
