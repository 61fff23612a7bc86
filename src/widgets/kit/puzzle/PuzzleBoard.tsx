import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { candidatesOfAnswer, startingCandidates } from '../../../lib/propagate/candidates.ts';
import { Board, type BoardProps } from '../board/Board.tsx';
import type { Interaction } from '../board/targets.ts';
import { Affordance } from '../tweak/Affordance.tsx';
import { useTweakInteraction } from '../tweak/interaction.ts';
import { useHeld } from '../useHeld.ts';
import { Editor, MendGhosts, WaveLayer, WhyBoard } from './boundary.ts';
import { useScene } from './scene.ts';
import '../tweak/editor.css';
import '../tweak/mend-ghosts.css';

export interface PuzzleBoardProps extends Omit<BoardProps, 'puzzle' | 'view'> {
  /** The group whose clue asks to be changed, until the reader has chosen one. */
  readonly invite?: number;
  /** The digits that can be changed: those that the view shows, all of the answer if a layer shows it, or none. */
  readonly digits?: 'in view' | 'all' | 'none';
  /** For a board whose cells are chosen to be looked at. */
  readonly onCell?: (cell: number) => void;
  /** For a figure whose clues or cells answer to something else as well. */
  readonly adapt?: (clues: Interaction) => Interaction;
  /** Takes the place of editing altogether. */
  readonly interaction?: Interaction;
}

/** The board of a `PuzzleFigure`. Its children and its style of digits belong to the figure's own picture. */
export function PuzzleBoard({
  invite,
  digits = 'in view',
  onCell,
  adapt,
  interaction: other,
  original: meant,
  children,
  ...style
}: PuzzleBoardProps): JSX.Element {
  const { tweaks, wave, isComing, asking, deduced, cellButton, ...scene } = useScene();
  const { puzzle, original, selected, isEdited, answer } = tweaks;

  const now = wave
    ? {
        ...style,
        written: undefined,
        view: wave.view,
        children: <WaveLayer live={tweaks} fallback={null} />,
      }
    : { ...style, view: scene.view, children };
  // Until its wave is ready, a new clue stands on the picture before it, and not on how it will end.
  const before = useHeld({ original, picture: now }, isComing);
  const picture = before?.original === original ? before.picture : { ...style, view: undefined };

  const blank = useMemo(() => startingCandidates(original), [original]);
  const whole = useMemo(() => answer && candidatesOfAnswer(answer), [answer]);
  const shown = (digits === 'all' ? whole : undefined) ?? picture.view?.candidates ?? blank;
  const canAskCells = Boolean(deduced && tweaks.ask);
  const editing = useTweakInteraction(
    digits === 'none' || onCell ? { ...tweaks, answer: undefined } : tweaks,
    shown,
    canAskCells,
    onCell,
  );
  const target = editing.targets.find(({ spot }) => spot === selected);

  const over = (
    <>
      <Affordance puzzle={puzzle} invite={isEdited || selected ? undefined : invite} />
      {tweaks.mends.result && <MendGhosts tweaks={tweaks} fallback={null} />}
    </>
  );
  if (asking)
    return <WhyBoard {...asking} fallback={<Board puzzle={puzzle} view={asking.view} pencil />} />;
  return (
    <>
      <Board
        {...picture}
        puzzle={puzzle}
        original={meant ?? original}
        interaction={other ?? { ...(adapt?.(editing) ?? editing), over }}
      />
      {target && !other && (
        <Editor
          key={selected}
          tweaks={tweaks}
          target={target}
          cellActions={canAskCells ? cellButton : undefined}
        />
      )}
    </>
  );
}
