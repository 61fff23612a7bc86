import type { JSX } from 'preact';
import { DIGITS, digitsOf, has } from '../../../lib/digits/digit-set.ts';
import { groupName } from '../../../lib/narration/words/names.ts';
import { digitList } from '../../../lib/narration/words/numbers.ts';
import { join, plainText, say, type Phrase } from '../../../lib/narration/words/sentence.ts';
import { groupAt, type Puzzle } from '../../../lib/puzzle/model.ts';
import type { Allowed } from '../../../lib/studies/pentomino/allowed.ts';
import { Tile } from '../../kit/board/Tile.tsx';
import { Band, CellTag, columnOf, Row, rowOf } from './Rows.tsx';

export function describeAllowed(puzzle: Puzzle, { byGroup, byAll }: Allowed): string {
  const listed = (digits: number): Phrase => (digits ? digitList(digits) : 'nothing');
  const each = byGroup.map(
    ({ group, digits }) => say`${groupName(puzzle, group)} allows ${listed(digits)}`,
  );
  return plainText(say`The chosen cell: ${join(each, '; ')}. That leaves ${listed(byAll)}.`);
}

/** What each group allows. A digit that gets past them all falls through to the cell. */
export function AllowedRows({
  puzzle,
  allowed: { byGroup, byAll },
}: {
  readonly puzzle: Puzzle;
  readonly allowed: Allowed;
}): JSX.Element {
  const first = 3 - byGroup.length;
  return (
    <>
      {digitsOf(byAll).map((digit) => (
        <Band key={digit} digit={digit} first={first} />
      ))}
      {byGroup.map(({ group, digits, sets }, place) => (
        <Row key={group} group={groupAt(puzzle, group)} place={first + place} sets={sets}>
          {DIGITS.map((digit) => (
            <Tile
              key={digit}
              digit={digit}
              x={columnOf(digit)}
              y={0}
              look={has(byAll, digit) ? 'solid' : has(digits, digit) ? undefined : 'gone'}
            />
          ))}
        </Row>
      ))}
      <CellTag />
      {digitsOf(byAll).map((digit) => (
        <text key={digit} class="rows-left" x={columnOf(digit)} y={rowOf(3)}>
          {digit}
        </text>
      ))}
      {byAll === 0 && (
        <text class="rows-none" x={columnOf(5)} y={rowOf(3)}>
          no digit is left
        </text>
      )}
    </>
  );
}
