import type { JSX } from 'preact';
import { counted, numeral } from '../../../lib/narration/words/numbers.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { useStateResetBy } from '../../kit/useStateResetBy.ts';
import { Card, WIDE_CARD } from './Card.tsx';
import { Handles, type Handle } from './Handles.tsx';
import { CARD, transformOf, type Box, type Layout } from './layout.ts';
import type { Dealt } from './table.ts';

export interface CardPlay {
  readonly nameOf: (option: number) => string;
  readonly onCard: (option: number) => void;
}

interface Props extends Pick<Layout, 'hand' | 'scale' | 'cardRows'> {
  readonly puzzle: Puzzle;
  readonly cards: readonly Dealt[];
  readonly play?: CardPlay;
}

const STEP = { x: CARD.width + CARD.gap - 2, y: CARD.height + CARD.gap };

function labelOf(cards: readonly Dealt[]): string {
  const areAbsorbers =
    cards.length > 0 && cards.every(({ meaning }) => meaning.kind === 'absorber');
  return counted(cards.length, areAbsorbers ? 'absorber' : 'option');
}

/** The options of the item in question, a card for each. Those that do not fit lie in a deck, to be dealt in turn. */
export function Hand({ puzzle, cards, hand, scale, cardRows = 1, play }: Props): JSX.Element {
  const columns = Math.floor((hand.width / scale + 3) / STEP.x);
  const hasDeck = cards.length > columns * cardRows;
  const size = columns * cardRows - Number(hasDeck);
  const current = Math.max(
    0,
    cards.findIndex(({ status }) => status !== 'open'),
  );
  const [page = Math.floor(current / size), setPage] = useStateResetBy<number, string>(
    [cards.at(0)?.option, cards.at(-1)?.option, cards.length, current].join(),
  );
  const shown = cards.slice(page * size, (page + 1) * size);
  const isWide = cards.length === 1 && hand.width / scale >= WIDE_CARD;
  const boxAt = (place: number): Box => ({
    x: (place % columns) * STEP.x,
    y: Math.floor(place / columns) * STEP.y,
    width: isWide ? WIDE_CARD : CARD.width,
    height: CARD.height,
  });
  const [deck, rest] = [boxAt(size), numeral(cards.length - shown.length)];
  const rows = Math.min(cardRows, Math.ceil(Math.max(1, cards.length) / columns));

  const handles = shown.map(({ option, status }, place): Handle => ({
    key: String(place),
    box: boxAt(place),
    label: `${play?.nameOf(option)}: ${status}`,
    onPress: () => play?.onCard(option),
  }));
  if (hasDeck)
    handles.push({
      key: 'deck',
      box: deck,
      label: `Deal from the ${rest} other options`,
      onPress: () => setPage((page + 1) % Math.ceil(cards.length / size)),
    });

  return (
    <g class="card-hand" transform={transformOf({ ...hand, scale })}>
      <g aria-hidden="true">
        {shown.map((card, place) => (
          <g key={card.option} transform={transformOf({ ...boxAt(place), scale: 1 })}>
            <Card {...card} puzzle={puzzle} isWide={isWide} />
          </g>
        ))}
        {cards.length === 0 && <rect class="no-card" {...boxAt(0)} rx={7} />}
        {hasDeck && (
          <g class="option-card deck" transform={transformOf({ ...deck, scale: 1 })}>
            {[6, 3, 0].map((shift) => (
              <rect
                key={shift}
                x={shift}
                y={shift}
                width={CARD.width - 6}
                height={CARD.height - 6}
                rx={7}
              />
            ))}
            <text x={CARD.width / 2 - 3} y={CARD.height / 2 - 3}>
              +{rest}
            </text>
          </g>
        )}
        <text class="table-label naming" x={2} y={rows * STEP.y + 6}>
          {labelOf(cards)}
        </text>
      </g>
      {play && <Handles label="Cards" handles={handles} />}
    </g>
  );
}
