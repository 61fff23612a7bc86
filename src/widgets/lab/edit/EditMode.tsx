import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { countMissingClues } from '../../../lib/puzzle/edit.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { differingCells } from '../../../lib/search/rivals.ts';
import { Board } from '../../kit/board/Board.tsx';
import { overlayView, SwapLayer } from '../../kit/board/SwapLayer.tsx';
import { positionOf } from '../../kit/board/targets.ts';
import { Viewport } from '../../kit/board/Viewport.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Switch } from '../../kit/controls/Switch.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { REPLACING, type StepKind } from '../../kit/state/history.ts';
import type { Undo } from '../../kit/state/undo.ts';
import { UndoButtons } from '../../kit/controls/UndoButtons.tsx';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { reveal } from '../../kit/page/reveal.ts';
import type { LivePuzzle } from '../../kit/model/puzzle-model.ts';
import { useWaveOnShow, useWaveStepper } from '../../kit/wave/useWave.tsx';
import { WaveLayer } from '../../kit/wave/WaveLayer.tsx';
import { WaveWords } from '../../kit/wave/WaveWords.tsx';
import { Findings } from './Findings.tsx';
import { MakeUnique, OldClues, useUniqueOffer } from './MakeUnique.tsx';
import { TOOLS, type ToolContext, type EditCursor } from './tool.ts';
import { useBoardKeys } from './useBoardKeys.ts';
import { useCagesTool } from './useCagesTool.tsx';
import { useCluesTool } from './useCluesTool.tsx';
import { useDiagnosis } from './useDiagnosis.ts';
import { useGivensTool } from './useGivensTool.tsx';
import { useSquaresTool } from './useSquaresTool.tsx';
import './edit.css';

interface Changes {
  readonly puzzle?: Puzzle;
  readonly cursor?: EditCursor;
}

interface Props {
  readonly puzzle: Puzzle;
  readonly earlier: readonly Puzzle[];
  readonly live: LivePuzzle;
  readonly cursor: EditCursor | undefined;
  readonly undo: Undo;
  readonly act: (changes: Changes, kind?: StepKind) => void;
  readonly update: (changes: Changes) => void;
  /** Set while the reader waits to be shown the findings, and called once they have been. */
  readonly onShown?: () => void;
}

export function EditMode({
  puzzle,
  earlier,
  live,
  cursor: kept,
  undo,
  act,
  update,
  onShown,
}: Props): JSX.Element {
  const { verdict } = live;
  const isBlank = puzzle.runs.every(({ clue }) => clue === null);
  const [firstTool] = useState<EditCursor['tool']>(isBlank ? 'Squares' : 'Clues');
  const [showsAnswers, setShowsAnswers] = useState(false);
  const cursor = kept ?? { tool: firstTool };
  const context: ToolContext = {
    puzzle,
    cursor,
    move: (to) => update({ cursor: { ...cursor, ...to } }),
    change(next, to, kind) {
      // Undo must come back to this tool, even if the reader never chose it.
      if (!kept) update({ cursor });
      act({ puzzle: next, cursor: { ...cursor, ...to } }, kind);
    },
    takeBack: undo.undo,
  };
  const tool = {
    Squares: useSquaresTool(context),
    Clues: useCluesTool(context),
    Givens: useGivensTool(context),
    Cages: useCagesTool(context),
  }[cursor.tool];
  const figure = useRef<HTMLDivElement>(null);
  useBoardKeys(tool.interaction, figure);

  const { job, diagnosis, suspects, isFinding } = useDiagnosis(puzzle, verdict);
  const offer = useUniqueOffer(puzzle);
  const { proposal } = offer;
  // Choosing a cage's cells needs the yellow that would otherwise mark doubt.
  const rivals =
    verdict?.kind === 'several' && !tool.cells && !proposal ? verdict.solutions : undefined;
  const pair = showsAnswers ? rivals : undefined;
  const view = pair
    ? { ...overlayView(pair), ...(diagnosis && { cells: diagnosis.inDoubt }) }
    : { cells: tool.cells ?? (proposal ? [] : suspects.cells) };
  const { selected } = tool.interaction;
  // Once there is something to judge, a painted clue is an accused one, and the cursor is only a frame.
  const isEntering = verdict?.kind !== 'none' && !proposal && countMissingClues(puzzle) > 0;

  const reclued = useWaveOnShow(live);
  const wave = proposal || pair ? undefined : reclued;
  const [stepper] = useWaveStepper(live);
  const isStepping = live.phase.kind === 'stepping';
  function showAnswers(isOn: boolean): void {
    // The steps name digits.
    if (isStepping) live.send('ended');
    setShowsAnswers(isOn);
  }

  // On a phone the findings lie below the pad.
  useEffect(() => {
    if (!onShown || isFinding) return;
    reveal(figure.current?.querySelector('.frame-words'), 'nearest');
    onShown();
  }, [onShown, isFinding]);

  function mend(mended: Puzzle): void {
    context.change(mended, {}, REPLACING);
    // The button that was pressed is about to go.
    figure.current
      ?.querySelector<SVGElement>('.targets [tabindex="0"]')
      ?.focus({ preventScroll: true });
  }

  return (
    <div ref={figure}>
      <Figure
        class="playable editing"
        isBeside
        caption={tool.caption}
        undo={undo}
        top={
          <Choice
            label="Change"
            options={TOOLS.map((each) => [each, each])}
            value={cursor.tool}
            onChange={(name) => context.move({ tool: name })}
          />
        }
        picture={
          <Viewport puzzle={puzzle} follow={selected ? positionOf(puzzle, selected) : undefined}>
            <Board
              puzzle={proposal ?? puzzle}
              original={puzzle}
              view={{
                ...view,
                ...(showsAnswers && wave?.view),
                ...(!isStepping && { groups: isEntering ? tool.groups : suspects.groups }),
              }}
              pencil
              showsBlankClues
              interaction={tool.interaction}
            >
              {pair && <SwapLayer puzzle={puzzle} solutions={pair} />}
              {wave && <WaveLayer live={live} hidesDigits={!showsAnswers} />}
              {proposal && <OldClues puzzle={puzzle} proposal={proposal} />}
            </Board>
          </Viewport>
        }
        controls={tool.controls}
        status={<UndoButtons undo={undo} />}
        words={
          <>
            {verdict && (
              <Findings
                puzzle={puzzle}
                earlier={earlier}
                verdict={verdict}
                job={job}
                onApply={mend}
              />
            )}
            {verdict?.kind === 'several' && (
              <MakeUnique puzzle={puzzle} offer={offer} onApply={mend} />
            )}
            {wave && (
              <WaveWords
                live={live}
                frame={wave.frame}
                stepper={stepper}
                hidesDigits={!showsAnswers}
                isAppended
              />
            )}
            {wave && !rivals && (
              <Switch label="Show the digits" isOn={showsAnswers} onChange={showAnswers} />
            )}
            {rivals && (
              <Switch
                label="Lay two answers over each other"
                isOn={showsAnswers}
                onChange={showAnswers}
              />
            )}
            {pair && diagnosis && diagnosis.inDoubt.length > differingCells(...pair).length && (
              <p class="hint">A yellow cell with one digit differs in some further answer.</p>
            )}
            <JobStatus
              job={job}
              working={
                verdict?.kind === 'several'
                  ? 'Counting the cells in doubt…'
                  : 'Looking for the cause…'
              }
            />
          </>
        }
      />
    </div>
  );
}
