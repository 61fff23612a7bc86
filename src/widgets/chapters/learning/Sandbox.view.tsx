import type { JSX } from 'preact';
import { Choice } from '../../kit/controls/Choice.tsx';
import type { PuzzleState } from '../../kit/model/state.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { FormulaRace, type FormulaState } from './FormulaRace.tsx';
import { PuzzleRace, type PuzzleRaceProps } from './PuzzleRace.tsx';
import './learning.css';

interface State extends PuzzleState, FormulaState {
  readonly input: 'kakuro' | 'dimacs';
}

const INPUTS = [
  ['kakuro', 'Kakuro'],
  ['dimacs', 'DIMACS'],
] as const;

/** A Kakuro or any formula, solved without learning and with it. */
export default function Sandbox({
  puzzle,
  verdict,
  known,
  state: { input },
  update,
}: ViewProps<PuzzleRaceProps, State>): JSX.Element {
  const top = (
    <Choice
      label="What to solve"
      options={INPUTS}
      value={input}
      onChange={(next) => update({ input: next })}
    />
  );
  return input === 'kakuro' ? (
    <PuzzleRace {...{ puzzle, verdict, known, top }} />
  ) : (
    <FormulaRace top={top} />
  );
}
