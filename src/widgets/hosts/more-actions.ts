import { h } from 'preact';
import { writeText } from '../../lib/formats/write-text.ts';
import { earlierVersions } from '../kit/documents/bin.ts';
import { savedWork } from '../kit/documents/stores.ts';
import { redone, undone } from '../kit/state/history.ts';
import { picturesIn } from './pictures/find.ts';
import { ask } from './ask.ts';
import { openBinOf } from './figure-bin.tsx';
import type { FigurePersistence } from './figure-persistence.ts';
import { lastUsed, showMine, type FigureInUse } from '../kit/my-puzzle/my-puzzle.ts';
import { MyPuzzleDialog } from '../kit/my-puzzle/MyPuzzleDialog.tsx';
import { offerPictures } from './offer-pictures.ts';

export interface Action {
  readonly label: string;
  /** The keyboard returns to More once it has ended. */
  readonly run: () => unknown;
}

/** Another part of the site that can take a figure as it stands. */
export interface Tool {
  readonly label: string;
  readonly open: (figure: FigureInUse) => Promise<void>;
}

function askForPuzzle(figure: FigureInUse): Promise<void> {
  return ask((onClose) =>
    h(MyPuzzleDialog, {
      refusalOf: figure.entry.customPuzzle?.refusal,
      onChoose: (mine) => showMine(figure, mine).then(onClose),
      onClose,
    }),
  );
}

function pictureAction({ built }: FigureInUse): Action[] {
  const figure = document.getElementById(built.key.split('/')[1]);
  if (!figure || picturesIn(figure).length === 0) return [];
  return [{ label: 'Download a picture…', run: () => offerPictures(figure, built.title) }];
}

function askingAction(figure: FigureInUse): Action[] {
  return figure.entry.customPuzzle
    ? [{ label: 'Use my puzzle…', run: () => askForPuzzle(figure) }]
    : [];
}

function lastPuzzleAction(figure: FigureInUse): Action[] {
  const last = lastUsed();
  if (!last || figure.entry.customPuzzle?.refusal(last.puzzle) !== null) return [];
  if (writeText(last.puzzle) === figure.session.value.now.own) return [];
  return [{ label: `Use “${last.title}”`, run: () => showMine(figure, last) }];
}

/** A figure's own Undo button knows only of edits. */
function undoActions({ session }: FigureInUse): Action[] {
  const { past, now, future } = session.value;
  return [
    { label: 'Undo the change of puzzle', other: past.at(-1), move: undone },
    { label: 'Redo the change of puzzle', other: future.at(0), move: redone },
  ]
    .filter(({ other }) => other && other.own !== now.own)
    .map(({ label, move }) => ({ label, run: () => session.set(move(session.value)) }));
}

function binAction({ built }: FigureInUse, persistence: FigurePersistence): Action[] {
  if (earlierVersions(savedWork, persistence.origin).length === 0) return [];
  return [{ label: 'Open the bin…', run: () => openBinOf(persistence, built.title) }];
}

/** What the More menu offers for the figure as it stands, in order. */
export function actionsFor(
  figure: FigureInUse,
  persistence: FigurePersistence,
  tools: readonly Tool[],
): Action[] {
  return [
    ...askingAction(figure),
    ...lastPuzzleAction(figure),
    ...undoActions(figure),
    ...binAction(figure, persistence),
    ...tools.map(({ label, open }) => ({ label, run: () => open(figure) })),
    ...pictureAction(figure),
  ];
}
