import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { withoutCages } from '../../../lib/puzzle/clues.ts';
import { groupAt, setsOf, type Puzzle } from '../../../lib/puzzle/model.ts';
import { differingCells } from '../../../lib/search/rivals.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import { SwapLayer } from '../../kit/board/SwapLayer.tsx';
import { outline } from '../../kit/board/geometry.ts';
import { classes } from '../../kit/classes.ts';
import { Switch } from '../../kit/controls/Switch.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { Tiles } from '../../kit/text/Tiles.tsx';
import { indexIn } from '../../kit/state/spotlight.ts';
import { Viewport } from '../../kit/board/Viewport.tsx';
import type { Target } from '../../kit/board/targets.ts';
import type { PuzzleState } from '../../kit/model/state.ts';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import type { Spot } from '../../kit/page/channel.ts';
import { cagesNow, switched, type Switches } from './cage-switching.ts';
import './cages.css';

interface State extends Switches, PuzzleState {
  readonly chosen: number;
}

/** Each cage's sets, and what becomes of the puzzle without it. */
export default function CageSwitches({
  puzzle: whole,
  state,
  update,
  act,
}: ViewProps<{ readonly puzzle: Puzzle }, State>): JSX.Element {
  const { chosen, off } = state;
  const puzzle = useMemo(() => withoutCages(whole, off), [whole, off]);
  const cage = cagesNow(whole, state)[chosen];
  const groupOf = (index: number): number =>
    puzzle.runs.length + puzzle.cages.indexOf(whole.cages[index]);
  const isOn = !off.includes(chosen);
  const sets = setsOf(cage);
  const cageAt = (cell: number | null): number =>
    whole.cages.findIndex(({ cells }) => cells.some((each) => each === cell));

  const tweaks = usePuzzle({ original: puzzle });
  const rivals = tweaks.verdict?.kind === 'several' ? tweaks.verdict.solutions : undefined;

  /** A cage is chosen by any of its cells, or by its label, which also opens its clue. */
  function select(spot: Spot | null): void {
    tweaks.select(spot);
    const group = indexIn(spot, 'group') ?? 0;
    if (group >= puzzle.runs.length) update({ chosen: cageAt(groupAt(puzzle, group).cells[0]) });
  }
  function withItsCage(target: Target): Target {
    const owner = cageAt(indexIn(target.spot, 'cell'));
    return owner < 0
      ? target
      : { ...target, label: `Cage ${whole.cages[owner].name}. ${target.label}` };
  }

  return (
    <PuzzleFigure
      tweaks={{ ...tweaks, select }}
      class="cage-figure"
      isExplained={rivals !== undefined}
      top={
        <>
          <Switch
            label={`Use cage ${cage.name}`}
            isOn={isOn}
            onChange={(on) =>
              act(
                switched(
                  whole,
                  state,
                  on ? off.filter((other) => other !== chosen) : [...off, chosen],
                ),
              )
            }
          />
          <p class="hint">Press any cage to choose it.</p>
        </>
      }
      restsOnWave={!isOn && !rivals}
      view={{
        groups: isOn ? [groupOf(chosen)] : [],
        cells: rivals ? differingCells(...rivals) : [],
      }}
      picture={
        <Viewport puzzle={puzzle}>
          <PuzzleBoard
            pencil
            onCell={(cell) => update({ chosen: cageAt(cell) })}
            adapt={(clues) => ({ ...clues, targets: clues.targets.map(withItsCage) })}
          >
            {off.map((index) => (
              <path
                key={index}
                class={classes('cage-off', index === chosen && 'chosen')}
                d={outline(
                  whole.cages[index].cells.map((cell) => whole.cells[cell]),
                  4,
                )}
              />
            ))}
            {rivals && <SwapLayer puzzle={puzzle} solutions={rivals} />}
          </PuzzleBoard>
        </Viewport>
      }
      words={
        <>
          <Saying
            title={`Cage ${cage.name}${isOn ? '' : ', switched off'}`}
            sentence={say`Its ${cage.kind} of ${cage.clue} ${isOn ? 'allows' : 'would allow'} ${counted(sets.length, 'set')}.`}
          />
          <div class="tile-rows">
            {sets.map((set) => (
              <Tiles key={set} digits={set} />
            ))}
          </div>
          {rivals && (
            <p class="sentence">
              {off.length > 0 &&
                `With ${off.map((index) => whole.cages[index].name).join(', ')} off, nothing decides between the two digits in each yellow cell.`}
              {off.length === 0 && 'Nothing decides between the two digits in each yellow cell.'}
            </p>
          )}
        </>
      }
    />
  );
}
