import { digitsOf, type DigitSet } from '../../digits/digit-set.ts';
import { cellItem, groupItem } from '../../encode/encoding.ts';
import { tileItem, type TileEncoding } from '../../encode/tiles.ts';
import { groupsOf, type Puzzle } from '../../puzzle/model.ts';
import type { Naming } from './covers.ts';
import { cellName, groupName } from './names.ts';
import { inWords, strong } from './numbers.ts';
import { list, say, type Phrase } from './sentence.ts';

export function braced(set: DigitSet): string {
  return `{${digitsOf(set).join(',')}}`;
}

/** The words for Knuth's encoding of one puzzle. */
export function tileNaming(puzzle: Puzzle, { tiles, meanings }: TileEncoding): Naming {
  const run = (group: number): Phrase => groupName(puzzle, group);
  const names = new Map<string, Phrase>([
    ...puzzle.cells.map((_, cell) => [cellItem(cell), cellName(puzzle, cell)] as const),
    ...groupsOf(puzzle).map((_, group) => [groupItem(group), run(group)] as const),
    ...tiles.map(
      (tile) =>
        [
          tileItem(tile),
          say`the ${strong(tile.digit)} of ${braced(tile.set)} in ${run(tile.group)}`,
        ] as const,
    ),
  ]);
  return {
    item: (item) => names.get(item) ?? item,
    colour: (colour) => braced(Number(colour)),
    option(option) {
      const meaning = meanings[option];
      if (meaning.kind === 'cell')
        return say`the ${strong(meaning.digit)} in ${cellName(puzzle, meaning.cell)}`;
      return say`the absorber of ${braced(meaning.absorbed)}`;
    },
    taking(option, { claims }, mentioned) {
      const meaning = meanings[option];
      const fresh = meaning.colourings.filter(({ group }) => !claims.has(groupItem(group)));
      const flags =
        fresh.length > 0 ? say`, and flags ${list(fresh.map(({ set }) => braced(set)))}` : '';
      if (meaning.kind === 'cell') {
        const { cell, digit, colourings } = meaning;
        const place = mentioned === cellItem(cell) ? '' : say` to ${cellName(puzzle, cell)}`;
        return say`${mentioned ? 'It' : 'The option'} takes ${inWords(colourings.length)} ${strong(digit)} tiles${place}${flags}.`;
      }
      const [{ set }] = meaning.colourings;
      const tipping = say`An absorber tips ${mentioned ? 'that set' : braced(meaning.absorbed)} into the bin`;
      return say`${tipping}${flags || `, as the flag is on ${braced(set)}`}.`;
    },
  };
}
