import type { JSX } from 'preact';
import { digitsOf } from '../../../lib/digits/digit-set.ts';
import type { CellOption } from '../../../lib/encode/tiles.ts';
import { groupName } from '../../../lib/narration/words/names.ts';
import { plainText } from '../../../lib/narration/words/sentence.ts';
import { groupAt, setsOf, type Puzzle } from '../../../lib/puzzle/model.ts';
import { Tile, TILE } from '../../kit/board/Tile.tsx';
import { clamp } from '../../kit/controls/number-input.ts';
import { CellTag, columnOf, hueOf, Row, rowOf, ROWS } from './Rows.tsx';

/** How far the sets under the one in use stick out. */
const PILE = [6, 3, 0];
const HELD_PITCH = TILE + 4;

function Handle({
  label,
  from,
  to,
  onPress,
}: {
  readonly label: string;
  readonly from: number;
  readonly to: number;
  readonly onPress: () => void;
}): JSX.Element {
  function hearKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onPress();
  }
  return (
    <rect
      class="rows-handle"
      role="button"
      tabindex={0}
      aria-label={label}
      {...{ x: from, y: -ROWS.pitch / 2, width: to - from, height: ROWS.pitch, rx: 9 }}
      onClick={onPress}
      onKeyDown={hearKey}
    />
  );
}

interface Props {
  readonly puzzle: Puzzle;
  readonly option: CellOption;
  readonly onClue: (group: number) => void;
  readonly onNextSet: (place: number) => void;
}

/** One set of each group, with a gap where a tile has dropped into the cell. */
export function OptionRows({ puzzle, option, onClue, onNextSet }: Props): JSX.Element {
  const { cell, digit, colourings } = option;
  const middle = clamp(columnOf(digit), columnOf(1) + HELD_PITCH + 6, columnOf(9) - HELD_PITCH - 6);
  return (
    <>
      <CellTag />
      <rect
        class="rows-holder"
        {...{ x: middle - 47, y: rowOf(3) - 18, width: 94, height: 36, rx: 9 }}
      />
      {colourings.map(({ group, set }, place) => {
        const sets = setsOf(groupAt(puzzle, group));
        const name = plainText(groupName(puzzle, group));
        return (
          <Row key={place} group={groupAt(puzzle, group)} place={place} sets={sets.length}>
            {PILE.slice(-sets.length).map((depth) => (
              <rect
                key={depth}
                class="rows-set"
                x={columnOf(1) - 14 + depth}
                y={depth - 15}
                width={232 - 2 * depth}
                height={30}
                rx={7}
              />
            ))}
            {digitsOf(set).map((each) => (
              <Tile
                key={each}
                digit={each}
                x={columnOf(each)}
                y={0}
                look={each === digit ? 'gone' : undefined}
              />
            ))}
            <Handle label={`Change ${name}`} from={0} to={ROWS.tag} onPress={() => onClue(group)} />
            <Handle
              label={`Next set of ${name}, after ${digitsOf(set).join(' ')}`}
              from={ROWS.tag}
              to={ROWS.width}
              onPress={() => onNextSet(place)}
            />
          </Row>
        );
      })}
      {colourings.map(({ group, set }, place) => {
        const x = middle + (place - 1) * HELD_PITCH;
        const gap = `${columnOf(digit) - x}px ${rowOf(place) - rowOf(3)}px`;
        return (
          <g key={`${cell} ${group} ${set} ${digit}`} {...hueOf(groupAt(puzzle, group))}>
            <g class="rows-held" style={{ '--gap': gap }}>
              <Tile digit={digit} x={x} y={rowOf(3)} look="solid" />
            </g>
          </g>
        );
      })}
    </>
  );
}
