import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../kit/controls/Button.tsx';
import { Dialog } from '../kit/controls/Dialog.tsx';
import { fragmentOfSaved, currentLesson, nameOf, wholeLessons } from './storage.ts';
import { addSlide, storedFigureOf, takeBack, type Added } from './add-to-lesson.ts';
import { ask } from '../hosts/ask.ts';
import type { FigureInUse } from '../kit/my-puzzle/my-puzzle.ts';

interface Props {
  readonly figure: FigureInUse;
  readonly onClose: () => void;
}

/** Adds the figure to the lesson last worked on, says so, and offers the others. */
function AddedDialog({ figure, onClose }: Props): JSX.Element {
  const [slide] = useState(() => ({ title: figure.built.title, figure: storedFigureOf(figure) }));
  const [added, setAdded] = useState<Added>();
  const [problem, setProblem] = useState<string>();

  function addTo(id?: string): void {
    try {
      setAdded(addSlide(slide, id));
      setProblem(undefined);
      if (added) takeBack(added);
    } catch (error) {
      setProblem((error as Error).message);
    }
  }
  // eslint-disable-next-line react-hooks/exhaustive-deps -- The slide is added once.
  useLayoutEffect(() => addTo(currentLesson()?.id), []);

  const others = wholeLessons().filter(({ id }) => id !== added?.id);
  return (
    <Dialog title="Add to lesson" isOpen onClose={onClose}>
      <section>
        <p class="hint" role="status">
          {added &&
            `This figure, as it stands, is now slide ${added.lesson.slides.length} of “${nameOf(added.lesson)}”.`}
        </p>
        <p class="problem" role="alert">
          {problem}
        </p>
        {added && (
          <div class="button-row">
            <Button key={added.id} class="primary" takesFocus onPress={onClose}>
              Carry on here
            </Button>
            <a
              class="button"
              href={`lesson.html${fragmentOfSaved(added.id, added.lesson.slides.length - 1)}`}
            >
              Open the lesson
            </a>
          </div>
        )}
      </section>
      {(others.length > 0 || !added?.isNew) && (
        <section>
          <h3>Put it in another instead</h3>
          <div class="button-row">
            {others.map(({ id, lesson }) => (
              <Button key={id} onPress={() => addTo(id)}>
                {nameOf(lesson)}
              </Button>
            ))}
            {!added?.isNew && <Button onPress={() => addTo()}>A new lesson</Button>}
          </div>
        </section>
      )}
    </Dialog>
  );
}

export function addToLesson(figure: FigureInUse): Promise<void> {
  return ask((onClose) => <AddedDialog figure={figure} onClose={onClose} />);
}
