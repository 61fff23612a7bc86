import { seededRandom } from '../../src/lib/design/random.ts';
import { diagnosePuzzle } from '../../src/lib/diagnose/diagnosis.ts';
import { hintFor } from '../../src/lib/narration/story/play/hint.ts';
import { solvingOrder } from '../../src/lib/narration/story/play/solving-order.ts';
import { STRENGTHS } from '../../src/lib/propagate/strength.ts';
import { tracePropagation } from '../../src/lib/propagate/trace.ts';
import { groupsOf } from '../../src/lib/puzzle/model.ts';
import { verdictOf } from '../../src/lib/search/verdict.ts';
import { balanceFrame } from '../../src/lib/narration/story/search/balance-frame.ts';
import { entriesFrame } from '../../src/lib/narration/story/play/entries-frame.ts';
import { reviseInOrder } from '../../src/lib/narration/story/propagation/free-order.ts';
import { handStory } from '../../src/lib/narration/story/hand/hand-story.ts';
import { hintRemark } from '../../src/lib/narration/story/play/play-frames.ts';
import { solvingFrame } from '../../src/lib/narration/story/play/solving-frame.ts';
import { blankPosition } from '../../src/lib/play/position.ts';
import { propagationStory } from '../../src/lib/narration/story/propagation/propagation-story.ts';
import { rippleStory } from '../../src/lib/narration/story/propagation/ripple-story.ts';
import { searchStory } from '../../src/lib/narration/story/search/search-story.ts';
import { recordSearch } from '../../src/lib/search/search-record.ts';
import { strengthFrame } from '../../src/lib/narration/story/propagation/strength-frame.ts';
import { wayInFrame } from '../../src/lib/narration/story/hand/way-in.ts';
import { describeChange } from '../../src/lib/narration/words/changes.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { VERDICT_TITLES } from '../../src/lib/narration/words/verdict-titles.ts';
import { describeVerdict } from '../../src/lib/narration/words/verdicts.ts';

const framesOf = (story) =>
  Array.from({ length: story.lastStep + 1 }, (_, step) => story.frameAt(step));

function* verdictFrames(puzzle, verdict) {
  yield { title: VERDICT_TITLES[verdict.kind], sentence: describeVerdict(puzzle, verdict) };
  if (verdict.kind === 'one') return;
  for (const mended of diagnosePuzzle(puzzle, verdict).mended)
    yield { title: 'Mend', sentence: [...describeChange(puzzle, mended), { text: '.' }] };
}

/** A player who writes a digit in each cell in turn, most of them right, and asks for hints. */
function* playFrames(puzzle, answer, random) {
  let entries = puzzle.cells.map(({ given }) => given);
  for (const cell of puzzle.cells.keys()) {
    const hint = hintFor(puzzle, { entries, marks: entries.map(() => 0) });
    for (const stage of [1, 2, 3]) yield hintRemark(puzzle, hint, stage);
    if (entries[cell] !== null) continue;
    const slip = 1 + random.below(9);
    yield entriesFrame(puzzle, entries.with(cell, slip), cell);
    entries = entries.with(cell, answer && random.below(8) > 0 ? answer[cell] : slip);
    yield entriesFrame(puzzle, entries, cell);
  }
  const order = solvingOrder(puzzle, blankPosition(puzzle));
  for (let count = 0; count <= order.fills.length; count++)
    yield solvingFrame(puzzle, blankPosition(puzzle), order, count);
}

function* framesAbout(puzzle, random) {
  const strength = random.pick(STRENGTHS);
  const verdict = verdictOf(puzzle);
  const trace = tracePropagation(puzzle, { strength });
  const someRun = () => random.below(puzzle.runs.length);
  yield* verdictFrames(puzzle, verdict);
  yield* playFrames(puzzle, verdict.solutions?.[0], random);
  yield* framesOf(handStory(puzzle));
  for (const pace of ['revision', 'round']) yield* framesOf(propagationStory(puzzle, trace, pace));
  yield* framesOf(rippleStory(puzzle, [someRun()], strength));
  yield* framesOf(searchStory(puzzle, recordSearch(puzzle, 'exact'))).slice(-4);
  yield reviseInOrder(puzzle, [...groupsOf(puzzle).keys()], strength).frame;
  yield wayInFrame(puzzle, [random.below(puzzle.cells.length)]);
  if (verdict.kind === 'none') return;
  yield strengthFrame(puzzle, strength);
  if (puzzle.runs.every(({ clue }) => clue !== null))
    yield balanceFrame(puzzle, [...new Set([someRun(), someRun(), someRun()])]);
}

/** All that the library says about a puzzle, each as "Title | Sentence", with the groups it is about. */
export function sayingsAbout(puzzle, seed) {
  return [...framesAbout(puzzle, seededRandom(seed))].flatMap(
    ({ title, sentence, chain = [], groups = [] }) =>
      [sentence, ...chain].map((each) => ({
        words: `${title} | ${plainText(each).replaceAll('\u00a0', ' ')}`,
        kinds: groups.map((group) => groupsOf(puzzle)[group].kind),
      })),
  );
}
