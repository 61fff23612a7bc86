import { DIGITS } from '../../../lib/digits/digit-set.ts';
import { withClue } from '../../../lib/puzzle/clues.ts';
import { runsInReadingOrder, runsLeftUnclued } from '../../../lib/puzzle/reading-order.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { CLUE_LIMITS, digitOfKey, refusal, takesBack } from '../../kit/controls/digit-entry.ts';
import type { Target } from '../../kit/board/targets.ts';
import { Button } from '../../kit/controls/Button.tsx';
import type { Spot } from '../../kit/page/channel.ts';
import { useStateResetBy } from '../../kit/useStateResetBy.ts';
import { typeKey, type ClueKey, type Typist } from './clue-typing.ts';
import type { ToolContext, Tool } from './tool.ts';
import '../../kit/controls/pad.css';

const KEYS: Readonly<Record<string, ClueKey | undefined>> = {
  ' ': 'next',
  Enter: 'next',
  Backspace: 'back',
  Delete: 'back',
};

const SURPLUS =
  'That was the last clue. If you have more, check the black squares. To change a clue, choose it.';

export function useCluesTool({ puzzle, cursor, move, change, takeBack }: ToolContext): Tool {
  const order = runsInReadingOrder(puzzle);
  const spots = order.map((run): Spot => `group:${run}`);
  const unclued = new Set(runsLeftUnclued(puzzle));
  const clues = order.map((run) => (unclued.has(run) ? undefined : puzzle.runs[run].clue));
  const first = order.findIndex((run) => !unclued.has(run));
  const place = Math.min(cursor.clue ?? first, order.length - 1);
  // A half-typed number ends when anything else changes the puzzle, Undo included.
  const [kept, setTypist] = useStateResetBy<Typist<Puzzle>, Puzzle>(puzzle);
  const typist = kept?.place === place ? kept : { place };

  function press(key: ClueKey): void {
    const moment = { now: puzzle, at: performance.now() };
    const { typist: next, typed, erased } = typeKey(typist, key, clues, moment);
    const to = { clue: next.place };
    let after = puzzle;
    if (erased !== undefined) change((after = withClue(puzzle, order[erased], null)), to);
    else if (typed?.value)
      change((after = withClue(puzzle, order[place], typed.value)), to, `clue@${typed.began}`);
    else if (typed && takesBack(typist.entry, typed)) {
      takeBack();
      after = typed.before;
    } else move(to);
    setTypist(next, after);
  }

  function type(key: ClueKey | undefined): boolean {
    if (key !== undefined) press(key);
    return key !== undefined;
  }

  function moveTo(spot: Spot): void {
    setTypist(undefined);
    move({ clue: spots.indexOf(spot) });
  }

  const targets = order.map((run, index): Target => {
    const { kind, clue, cells } = puzzle.runs[run];
    const { row, col } = puzzle.cells[cells[0]];
    return {
      spot: spots[index],
      label: `Clue ${kind} from row ${row}, column ${col}: ${clue ?? 'none'}`,
    };
  });

  return {
    caption:
      'Type the clues in reading order. Two digits move on by themselves; after one, press Next or Space. Choose any clue to type it again.',
    groups: [order[place]],
    interaction: {
      targets,
      selected: spots[place],
      onPress: moveTo,
      onFocus: (spot) => spot !== spots[place] && moveTo(spot),
      onKey: (_, event) => type(digitOfKey(event) ?? KEYS[event.key]),
    },
    controls: (
      <>
        <div class="pad clue-pad" role="group" aria-label="Clue digits">
          {[...DIGITS, 0].map((digit) => (
            <Button key={digit} class="pad-digit" onPress={() => press(digit)}>
              {digit}
            </Button>
          ))}
          <Button onPress={() => press('back')}>Erase</Button>
          <Button class="primary" onPress={() => press('next')}>
            Next
          </Button>
        </div>
        <p class="problem" role="alert">
          {typist.entry?.isRefused
            ? refusal(typist.entry.text, 'A clue', CLUE_LIMITS)
            : typist.phase === 'surplus' && SURPLUS}
        </p>
      </>
    ),
  };
}
