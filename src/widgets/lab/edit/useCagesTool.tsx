import { useRef } from 'preact/hooks';
import { MAX_LENGTH } from '../../../lib/digits/sum-table.ts';
import { isCageName } from '../../../lib/formats/cage-lines.ts';
import { startingCandidates } from '../../../lib/propagate/candidates.ts';
import { withoutCages } from '../../../lib/puzzle/clues.ts';
import { withCage } from '../../../lib/puzzle/edit.ts';
import type { Cage, Puzzle } from '../../../lib/puzzle/model.ts';
import { cellTarget } from '../../kit/board/targets.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { digitOfKey, wholeNumber } from '../../kit/controls/digit-entry.ts';
import { indexIn } from '../../kit/state/spotlight.ts';
import { useStateResetBy } from '../../kit/useStateResetBy.ts';
import { REPLACING } from '../../kit/state/history.ts';
import type { ToolContext, CageDraft, Tool } from './tool.ts';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const NO_CAGE: CageDraft = { name: '', kind: 'sum', clue: '', cells: [] };
const LARGEST_CLUE = 999_999_999;

function whatIsWrong(name: string, clue: number, cells: readonly number[]): string | null {
  if (cells.length === 0) return 'Choose the cage’s cells on the board first.';
  if (cells.length > MAX_LENGTH)
    return `A cage can have at most ${MAX_LENGTH} cells, since its digits must differ.`;
  if (!isCageName(name))
    return 'A cage’s name cannot hold a space, a comma, a semicolon, a bar or a quotation mark.';
  return clue >= 1 && clue <= LARGEST_CLUE
    ? null
    : 'The cage’s clue should be a whole number from 1, of at most nine digits.';
}

export function useCagesTool({ puzzle, cursor, move, change }: ToolContext): Tool {
  const form = cursor.cage ?? NO_CAGE;
  const [problem, setProblem] = useStateResetBy<string, Puzzle>(puzzle);
  const clueBox = useRef<HTMLInputElement>(null);
  const cells = form.cells.filter((cell) => cell < puzzle.cells.length);
  const freeLetter =
    LETTERS.find((letter) => puzzle.cages.every(({ name }) => name !== letter)) ??
    String(puzzle.cages.length + 1);

  function fill(changes: Partial<CageDraft>): void {
    setProblem(undefined);
    move({ cage: { ...form, ...changes } });
  }

  function add(): void {
    const [name, clue, kind] = [form.name.trim() || freeLetter, wholeNumber(form.clue), form.kind];
    const wrong = whatIsWrong(name, clue, cells);
    if (wrong) return setProblem(wrong);
    const cage = { kind, name, clue, cells: cells.toSorted((a, b) => a - b) };
    change(withCage(puzzle, cage), { cage: { ...NO_CAGE, kind } });
  }

  const addOnEnter = ({ key }: KeyboardEvent): void => void (key === 'Enter' && add());

  const targets = startingCandidates(puzzle).map((digits, cell) => {
    const target = cellTarget(puzzle, cell, digits);
    return cells.includes(cell) ? { ...target, label: `${target.label}, chosen` } : target;
  });
  return {
    caption: 'Choose a cage’s cells on the board, give it a sum or a product, and add it.',
    cells,
    interaction: {
      targets,
      selected: null,
      onPress(spot) {
        const cell = indexIn(spot, 'cell') ?? 0;
        fill({
          cells: cells.includes(cell) ? cells.filter((other) => other !== cell) : [...cells, cell],
        });
      },
      onKey(_, event) {
        const digit = digitOfKey(event);
        if (digit === undefined) return false;
        fill({ clue: String(digit) });
        clueBox.current?.focus();
        return true;
      },
    },
    controls: (
      <>
        <label class="field">
          Name{' '}
          <input
            placeholder={freeLetter}
            onKeyDown={addOnEnter}
            value={form.name}
            onInput={(event) => fill({ name: event.currentTarget.value })}
          />
        </label>
        <Choice<Cage['kind']>
          label="Kind"
          options={[
            ['sum', 'sum'],
            ['product', 'product'],
          ]}
          value={form.kind}
          onChange={(kind) => fill({ kind })}
        />
        <label class="field">
          Clue{' '}
          <input
            ref={clueBox}
            inputMode="numeric"
            onKeyDown={addOnEnter}
            value={form.clue}
            onInput={(event) => fill({ clue: event.currentTarget.value })}
          />
        </label>
        <Button class="primary" onPress={add}>
          Add cage
        </Button>
        <p class="problem" role="alert">
          {problem}
        </p>
        <div class="button-row cage-list">
          {puzzle.cages.map(({ name }, cage) => (
            <Button
              key={cage}
              class="quiet"
              onPress={() => change(withoutCages(puzzle, [cage]), {}, REPLACING)}
            >
              Remove {name}
            </Button>
          ))}
        </div>
      </>
    ),
  };
}
