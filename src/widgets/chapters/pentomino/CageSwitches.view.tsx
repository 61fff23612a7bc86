import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { withoutCages } from '../../../lib/puzzle/clues.ts';
import { groupAt, setsOf, type Puzzle } from '../../../lib/puzzle/model.ts';
import { differingCells } from '../../../lib/search/rivals.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import { SwapLayer } from '../../kit/board/SwapLayer.tsx';
import { outline } from '../../kit/board/geometry.ts';
import { choosingCells } from '../../kit/cover/choosing-cells.ts';
import { classes } from '../../kit/classes.ts';
import { Switch } from '../../kit/controls/Switch.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { TweakFigure } from '../../kit/templates/TweakFigure.tsx';
import { Saying } from '../../kit/text/Narration.tsx';
import { Tiles } from '../../kit/text/Tiles.tsx';
import { indexIn } from '../../kit/state/spotlight.ts';
import type { TweakBoardProps } from '../../kit/tweak/TweakBoard.tsx';
import type { Tweaks } from '../../kit/tweak/useTweaks.ts';
import { cagesNow, switched, type Switches } from './cage-switching.ts';
import './cages.css';

interface State extends Switches {
  readonly chosen: number;
}

/** Each cage's sets, and what becomes of the puzzle without it. */
export default function CageSwitches({
  puzzle: whole,
  state,
  update,
  act,
}: ViewProps<{ readonly puzzle: Puzzle }, State>): JSX.Element {
  const { chosen, off, edits } = state;
  const puzzle = useMemo(() => withoutCages(whole, off), [whole, off]);
  const cage = cagesNow(whole, state)[chosen];
  const groupOf = (index: number): number =>
    puzzle.runs.length + puzzle.cages.indexOf(whole.cages[index]);
  const isOn = !off.includes(chosen);
  const sets = setsOf(cage);
  const cageAt = (cell: number | null): number =>
    whole.cages.findIndex(({ cells }) => cells.some((each) => each === cell));

  /** A cage is chosen by any of its cells, or by its label, which also opens its clue. */
  function choosingCages(tweaks: Tweaks): Partial<TweakBoardProps> {
    const select: Tweaks['select'] = (spot) => {
      tweaks.select(spot);
      const group = indexIn(spot, 'group') ?? 0;
      if (group >= puzzle.runs.length) update({ chosen: cageAt(groupAt(puzzle, group).cells[0]) });
    };
    return {
      ...choosingCells({ ...tweaks, select }, (cell) => update({ chosen: cageAt(cell) })),
      adapt: (interaction) => ({
        ...interaction,
        targets: interaction.targets.map((target) => {
          const owner = cageAt(indexIn(target.spot, 'cell'));
          return owner < 0
            ? target
            : { ...target, label: `Cage ${whole.cages[owner].name}. ${target.label}` };
        }),
      }),
    };
  }

  return (
    <TweakFigure
      class="cage-figure"
      puzzle={puzzle}
      edits={edits}
      overlay="swaps only"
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
      board={choosingCages}
      view={({ verdict }) => ({
        groups: isOn ? [groupOf(chosen)] : [],
        cells: verdict?.kind === 'several' ? differingCells(...verdict.solutions) : [],
      })}
      layers={({ verdict }) => (
        <>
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
          {verdict?.kind === 'several' && (
            <SwapLayer puzzle={puzzle} solutions={verdict.solutions} />
          )}
        </>
      )}
      side={({ verdict }) => (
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
          {verdict?.kind === 'several' && (
            <p class="sentence">
              {off.length > 0 &&
                `With ${off.map((index) => whole.cages[index].name).join(', ')} off, nothing decides between the two digits in each yellow cell.`}
              {off.length === 0 && 'Nothing decides between the two digits in each yellow cell.'}
            </p>
          )}
        </>
      )}
    />
  );
}
