import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../lib/narration/words/numbers.ts';
import { Button } from '../kit/controls/Button.tsx';
import { FileButton } from '../kit/controls/FileButton.tsx';
import type { ReadyListing } from './contents.ts';
import type { Lesson } from './format.ts';
import { lessonFromFile } from './opening.ts';
import { SavedLessons } from './SavedLessons.tsx';
import { blankLesson } from './storage.ts';

interface Props {
  readonly ready: readonly ReadyListing[];
  /** Why the address could not be opened. */
  readonly problem?: string;
  readonly onStart: (lesson: Lesson) => void;
}

/** The page with no lesson open: the teacher's lessons, and ours. */
export function Shelf({ ready, problem, onStart }: Props): JSX.Element {
  const [fileProblem, setFileProblem] = useState<string>();
  const open = (file: File): void =>
    void lessonFromFile(file).then(onStart, (error: Error) => setFileProblem(error.message));
  return (
    <div class="lesson-shelf">
      <h1>Lessons</h1>
      <p class="problem" role="alert">
        {problem}
      </p>
      <p>
        Put figures from any chapter in your own order, with your own puzzle, questions and notes.
        Then give the lesson with one link and a clicker. Under any figure, choose More, then Add to
        lesson. Or start here.
      </p>
      <div class="button-row">
        <Button class="primary" secondClick="ignored" onPress={() => onStart(blankLesson())}>
          New lesson
        </Button>
        <FileButton onFile={open}>Open a lesson’s file</FileButton>
      </div>
      <p class="problem lesson-problem" role="alert">
        {fileProblem}
      </p>
      <h2>Your lessons</h2>
      <SavedLessons />
      <h2>Ready to play, or to copy and change</h2>
      <ul class="lesson-rows">
        {ready.map(({ name, title, slideCount }) => (
          <li key={name}>
            <a href={`#ready=${name}`}>{title}</a>
            <small>{counted(slideCount, 'slide')}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}
