import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withEntry } from '../../src/lib/play/position.ts';
import { withClue } from '../../src/lib/puzzle/clues.ts';
import { withSquareFlipped } from '../../src/lib/puzzle/edit.ts';
import { newWork } from '../../src/widgets/kit/saved/work.ts';
import { historyOf, pushed } from '../../src/widgets/kit/state/history.ts';
import { undoOfPart } from '../../src/widgets/kit/state/undo.ts';
import { changed, EDITING, momentOf, PLAYING, sheetOf } from '../../src/widgets/lab/moment.ts';
import { teaching } from '../support/puzzles.ts';

function desk() {
  let history = historyOf(momentOf(newWork('Mine', teaching)));
  const sheet = () => sheetOf(history.now);
  const act = (changes) => (history = pushed(history, changed(history.now, changes)));
  return {
    act,
    sheet,
    enter: (cell, digit) =>
      act({ played: { ...sheet(), position: withEntry(sheet().position, cell, digit) } }),
    in: (part) => undoOfPart(history, (next) => (history = next), part),
  };
}

test('in the Lab, Undo in Play takes back the digit and leaves the changed clue', () => {
  const lab = desk();
  const shown = () => [lab.sheet().position.entries[0], lab.sheet().puzzle.runs[0].clue];
  lab.enter(0, 2);
  lab.act({ puzzle: withClue(teaching, 0, 5) });
  lab.in(PLAYING).undo();
  expect([shown(), lab.in(PLAYING).canUndo]).toEqual([[null, 5], false]);
  lab.in(EDITING).undo();
  lab.in(PLAYING).redo();
  expect(shown()).toEqual([2, 3]);
});

test('a square that Undo makes white again has its digit', () => {
  const lab = desk();
  lab.enter(0, 2);
  lab.act({ puzzle: withSquareFlipped(teaching, { row: 1, col: 1 }, false) });
  lab.in(EDITING).undo();
  expect(lab.sheet().position.entries[0]).toBe(2);
});

test('two parts of one history undo as two separate histories would', () => {
  const move = fc.tuple(fc.constantFrom('a', 'b'), fc.constantFrom('act', 'undo', 'undo', 'redo'));
  fc.assert(
    fc.property(fc.array(move, { maxLength: 40, size: 'max' }), (moves) => {
      let history = historyOf({ a: 0, b: 0 });
      const [done, undone] = [
        { a: [0], b: [0] },
        { a: [], b: [] },
      ];
      for (const [index, [part, name]] of moves.entries()) {
        if (name === 'act') {
          history = pushed(history, { ...history.now, [part]: index + 1 });
          done[part].push(index + 1);
          [undone.a, undone.b] = [[], []];
        } else {
          undoOfPart(history, (next) => (history = next), [part])[name]();
          if (name === 'undo' && done[part].length > 1) undone[part].push(done[part].pop());
          if (name === 'redo' && undone[part].length > 0) done[part].push(undone[part].pop());
        }
        expect(history.now).toEqual({ a: done.a.at(-1), b: done.b.at(-1) });
      }
    }),
    { numRuns: 500 },
  );
});
