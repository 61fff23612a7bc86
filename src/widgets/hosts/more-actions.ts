import { h } from 'preact';
import { writeText } from '../../lib/formats/write-text.ts';
import { earlierVersions } from '../kit/documents/bin.ts';
import { savedWork } from '../kit/documents/stores.ts';
import { redone, undone } from '../kit/state/history.ts';
import { picturesIn } from './pictures/find.ts';
import { addToLesson } from '../lesson/AddedDialog.tsx';
import { ask } from './ask.ts';
import { openBinOf } from './figure-bin.tsx';
import type { Keeper } from './keeper.ts';
import { lastUsed, showMine, type Taker } from './my-puzzle.ts';
import { MyPuzzleDialog } from './MyPuzzleDialog.tsx';
import { offerPictures } from './offer-pictures.ts';

export interface Action {
  readonly label: string;
  /** The keyboard returns to More once it has ended. */
  readonly run: () => unknown;
}

function askForPuzzle(taker: Taker): Promise<void> {
  return ask((onClose) =>
    h(MyPuzzleDialog, {
      refusalOf: taker.entry.takes?.refusal,
      onChoose: (mine) => showMine(taker, mine).then(onClose),
      onClose,
    }),
  );
}

function lessonAction(taker: Taker): Action[] {
  return [{ label: 'Add to lesson', run: () => addToLesson(taker) }];
}

function pictureAction({ built }: Taker): Action[] {
  const figure = document.getElementById(built.key.split('/')[1]);
  if (!figure || picturesIn(figure).length === 0) return [];
  return [{ label: 'Download a picture…', run: () => offerPictures(figure, built.title) }];
}

function askingAction(taker: Taker): Action[] {
  return taker.entry.takes ? [{ label: 'Use my puzzle…', run: () => askForPuzzle(taker) }] : [];
}

function lastPuzzleAction(taker: Taker): Action[] {
  const last = lastUsed();
  if (!last || taker.entry.takes?.refusal(last.puzzle) !== null) return [];
  if (writeText(last.puzzle) === taker.session.value.now.own) return [];
  return [{ label: `Use “${last.title}”`, run: () => showMine(taker, last) }];
}

/** A figure's own Undo button knows only of edits. */
function undoActions({ session }: Taker): Action[] {
  const { past, now, future } = session.value;
  return [
    { label: 'Undo the change of puzzle', other: past.at(-1), move: undone },
    { label: 'Redo the change of puzzle', other: future.at(0), move: redone },
  ]
    .filter(({ other }) => other && other.own !== now.own)
    .map(({ label, move }) => ({ label, run: () => session.set(move(session.value)) }));
}

function binAction({ built }: Taker, keeper: Keeper): Action[] {
  if (earlierVersions(savedWork, keeper.origin).length === 0) return [];
  return [{ label: 'Open the bin…', run: () => openBinOf(keeper, built.title) }];
}

/** What the More menu offers, in order. Each gives the actions that suit the figure as it stands. */
export const ACTIONS: readonly ((taker: Taker, keeper: Keeper) => Action[])[] = [
  askingAction,
  lastPuzzleAction,
  undoActions,
  binAction,
  lessonAction,
  pictureAction,
];
