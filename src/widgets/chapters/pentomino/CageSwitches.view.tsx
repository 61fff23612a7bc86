import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { sheetOfEntries } from '../../../lib/explain/entries.ts';
import { withoutCages } from '../../../lib/puzzle/clues.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { differingCells } from '../../../lib/search/rivals.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { describeLifted } from '../../../lib/studies/pentomino/switch-words.ts';
import { squaresOf } from '../../kit/board/CageLayer.tsx';
import { inHueOf } from '../../kit/board/Piece.tsx';
import { pieceOutline } from '../../kit/board/piece-outline.ts';
import type { Interaction } from '../../kit/board/targets.ts';
import { Viewport } from '../../kit/board/Viewport.tsx';
import type { PuzzleState } from '../../kit/model/state.ts';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { indexIn } from '../../kit/state/spotlight.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { useHeld } from '../../kit/useHeld.ts';
import { switched, type Switches } from './cage-switching.ts';
import { CageNews } from './CageNews.tsx';
import { Doubts } from './Doubts.tsx';
import { PieceRack } from './PieceRack.tsx';
import { useLifting } from './useLifting.ts';
import './two-panes.css';
import './switches.css';

interface Props {
  readonly puzzle: Puzzle;
  /** The cages that are off as the figure opens, and the verdict without them. */
  readonly opening: { readonly off: readonly number[]; readonly verdict: Verdict };
}

interface State extends Switches, PuzzleState {
  /** The cage that was moved last. A clicker goes on from it. */
  readonly chosen: number;
}

/** Cages that lift off the board into a rack, and the doubt that each leaves behind. */
export default function CageSwitches({
  puzzle: whole,
  opening,
  state,
  act,
}: ViewProps<Props, State>): JSX.Element {
  const { off } = state;
  const puzzle = useMemo(() => withoutCages(whole, off), [whole, off]);
  const verdict = off.join() === opening.off.join() ? opening.verdict : undefined;
  const tweaks = usePuzzle({ original: puzzle, verdict });
  const rivals = tweaks.verdict?.kind === 'several' ? tweaks.verdict.solutions : undefined;
  const lastRivals = useHeld(rivals, rivals === undefined);
  const [root, returned] = useLifting(whole, off);
  const laid =
    returned === undefined || tweaks.isEdited ? -1 : puzzle.cages.indexOf(whole.cages[returned]);

  function toggle(chosen: number): void {
    const next = off.includes(chosen) ? off.filter((other) => other !== chosen) : [...off, chosen];
    act({ chosen, ...switched(whole, state, next) });
  }

  /** A press on any cell of a cage moves it. Its label opens its clue. */
  function lifting(clues: Interaction): Interaction {
    const cageAt = (cell: number | null): number =>
      whole.cages.findIndex(({ cells }) => cells.some((each) => each === cell));
    return {
      ...clues,
      targets: clues.targets.map((target) => {
        const cage = cageAt(indexIn(target.spot, 'cell'));
        if (cage < 0) return target;
        const verb = off.includes(cage) ? 'Put back' : 'Lift';
        return { ...target, label: `${verb} cage ${whole.cages[cage].name}. ${target.label}` };
      }),
      onPress(spot) {
        clues.onPress(spot);
        const cage = cageAt(indexIn(spot, 'cell'));
        if (cage >= 0) toggle(cage);
      },
    };
  }

  const cleared = laid >= 0 && lastRivals ? differingCells(...lastRivals) : [];
  const decided = puzzle.cells.map((_, cell) =>
    tweaks.verdict?.kind === 'one' && cleared.includes(cell)
      ? tweaks.verdict.solutions[0][cell]
      : null,
  );
  const names = off.map((index) => whole.cages[index].name).sort();
  return (
    <PuzzleFigure
      tweaks={tweaks}
      class="cage-figure cage-switches"
      isExplained={rivals !== undefined}
      restsOnWave={!rivals}
      bar={{ isSubject: true }}
      view={{ candidates: sheetOfEntries(puzzle, decided).candidates }}
      picture={
        <div ref={root} class="two-panes">
          <Viewport puzzle={puzzle}>
            <PuzzleBoard pencil onCell={() => undefined} adapt={lifting}>
              {off.map((index) => (
                <path
                  key={index}
                  {...inHueOf(whole.cages[index].name, 'lifted-from')}
                  d={pieceOutline(squaresOf(whole, whole.cages[index]), 1.5)}
                />
              ))}
              {rivals && <Doubts puzzle={puzzle} rivals={rivals} />}
              {laid >= 0 && (
                <g key={off.join()}>
                  {!rivals && lastRivals && (
                    <g class="settling">
                      <Doubts puzzle={puzzle} rivals={lastRivals} />
                    </g>
                  )}
                  <CageNews puzzle={puzzle} cage={laid} />
                </g>
              )}
            </PuzzleBoard>
          </Viewport>
          <PieceRack
            label="The cages"
            pieces={whole.cages.map((cage, index) => ({
              name: cage.name,
              squares: squaresOf(whole, cage),
              isOnBoard: !off.includes(index),
            }))}
            onPress={toggle}
          />
        </div>
      }
      words={
        <Saying title="" sentence={describeLifted(names, whole.cages.length, tweaks.verdict)} />
      }
    />
  );
}
