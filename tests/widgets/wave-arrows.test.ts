import { describe, expect, test } from 'vitest';
import { digitsOf, isSingle, lowest } from '../../src/lib/digits/digit-set.ts';
import { scriptOf } from '../../src/lib/narration/story/propagation/wave-story.ts';
import { reasoningFor } from '../../src/lib/narration/story/reasoning.ts';
import { propagate } from '../../src/lib/propagate/propagate.ts';
import { groupAt, groupsOf } from '../../src/lib/puzzle/model.ts';
import { markPlaceIn } from '../../src/widgets/kit/board/cage-labels.ts';
import { clueBox } from '../../src/widgets/kit/board/ClueLayer.tsx';
import { SIDE } from '../../src/widgets/kit/board/geometry.ts';
import { clueEdit, puzzleAfter } from '../../src/widgets/kit/model/edits.ts';
import { HEAD } from '../../src/widgets/kit/board/arrows.ts';
import { restPicture } from '../../src/widgets/kit/wave/rest-picture.ts';
import { viewOf } from '../../src/widgets/kit/why/board-view.ts';
import { stepArrows, stepBadges } from '../../src/widgets/kit/why/step-marks.ts';
import { bundled } from '../support/puzzles.ts';

const HALF_STROKE = 1.5;

const numbersIn = (text) => text.match(/-?[\d.]+/g).map(Number);
const pairsIn = (text) =>
  numbersIn(text).flatMap((x, at, all) => (at % 2 ? [] : [[x, all[at + 1]]]));

/** Points every unit or so along a line, each with how far the paint reaches round it. */
const along = (corners, reach) =>
  corners.slice(1).flatMap(([x, y], at) => {
    const [fromX, fromY] = corners[at];
    const count = Math.ceil(Math.hypot(x - fromX, y - fromY)) || 1;
    return Array.from({ length: count + 1 }, (_, step) => ({
      x: fromX + ((x - fromX) * step) / count,
      y: fromY + ((y - fromY) * step) / count,
      reach,
    }));
  });

/** Read back from the markup that is drawn, and not from the router's own points. */
function paintOf({ line, head }) {
  const [x, y, degrees] = numbersIn(head);
  const [cos, sin] = [Math.cos, Math.sin].map((part) => part((degrees * Math.PI) / 180));
  const corners = pairsIn(HEAD).map(([a, b]) => [x + a * cos - b * sin, y + a * sin + b * cos]);
  return [...along(pairsIn(line), HALF_STROKE), ...along([...corners, corners[0]], 0)];
}

/** A numeral is half its font's size wide, and two thirds of it tall. */
const glyph = (x, y, size, count = 1) => ({ x, y, across: (count * size) / 4, down: size / 3 });

function glyphsOf(puzzle, candidates, isPencil) {
  const clues = puzzle.runs.flatMap(({ clue }, run) => {
    const { x, y } = clueBox(puzzle, run);
    return clue === null ? [] : [glyph(x, y, 19, String(clue).length)];
  });
  const digits = candidates.flatMap((set, cell) => {
    const [left, top] = [puzzle.cells[cell].col * SIDE, puzzle.cells[cell].row * SIDE];
    if (isSingle(set)) return [glyph(left + SIDE / 2, top + SIDE / 2, 34)];
    const marks = isPencil && digitsOf(set).length === 9 ? [] : digitsOf(set);
    return marks
      .map((digit) => markPlaceIn(puzzle, cell, digit))
      .map(({ x, y }) => glyph(left + x, top + y, 15));
  });
  return [...clues, ...digits];
}

function faultsOf(puzzle, arrows, glyphs) {
  const [width, height] = [(puzzle.cols + 1) * SIDE, (puzzle.rows + 1) * SIDE];
  const isAtFault = ({ x, y, reach }) =>
    Math.min(x, y, width - x, height - y) < reach ||
    glyphs.some(
      (each) =>
        Math.abs(x - each.x) < each.across + reach && Math.abs(y - each.y) < each.down + reach,
    );
  return arrows.filter((arrow) => paintOf(arrow).some(isAtFault)).map(({ link }) => link);
}

const nudged = (puzzle, group, by) =>
  puzzleAfter(puzzle, clueEdit(puzzle, group, groupAt(puzzle, group).clue + by));

/** Each clue moved alone, and each across clue raised with some of the down clues. */
function editsOf(puzzle) {
  const clued = [...groupsOf(puzzle).keys()].filter((at) => groupAt(puzzle, at).clue !== null);
  const ofKind = (kind) => clued.filter((at) => groupAt(puzzle, at).kind === kind);
  return [
    ...clued.flatMap((group) => [-1, 1, 2].map((by) => nudged(puzzle, group, by))),
    ...ofKind('across').flatMap((across) =>
      ofKind('down')
        .filter((down) => (across + down) % 3 === 0)
        .map((down) => nudged(nudged(puzzle, across, 1), down, 1)),
    ),
  ];
}

describe.each(['teaching', 'home', 'ripple', 'practice', 'pentomino-warm-up'])('on %s', (name) => {
  const original = bundled(name);

  test('no arrow of a wave lies over a digit or leaves the board', () => {
    let count = 0;
    for (const puzzle of editsOf(original)) {
      const { outcome, frame } = scriptOf({
        puzzle,
        earlier: [original],
        strength: 'exact',
      }).ending();
      const { arrows } = restPicture(puzzle, outcome, frame.candidates);
      expect(faultsOf(puzzle, arrows, glyphsOf(puzzle, frame.candidates))).toEqual([]);
      count += arrows.length;
    }
    expect(count).toBeGreaterThan(10);
  });

  test('nor does an arrow of Why?', () => {
    const shown = propagate(original).candidates;
    for (const cell of [...shown.keys()].filter((at) => at % 5 === 0 && isSingle(shown[at]))) {
      const fact = { kind: 'settled', cell, digit: lowest(shown[cell]) };
      const reasoning = reasoningFor(original, fact);
      const { steps } = reasoning;
      const badges = stepBadges(original, steps);
      for (const pointed of steps.keys()) {
        const view = viewOf({ puzzle: original, reasoning, fact, shown, cell, pointed });
        const arrows = stepArrows(original, view, steps, [pointed], badges);
        // A cell with a digit struck through keeps its last candidate small.
        const plain = view.candidates.map((set, at) =>
          view.struck.some((strike) => strike.cell === at) ? 0 : set,
        );
        expect(faultsOf(original, arrows, glyphsOf(original, plain, true))).toEqual([]);
      }
    }
  });
});
