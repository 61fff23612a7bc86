import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Button } from '../kit/controls/Button.tsx';
import { Switch } from '../kit/controls/Switch.tsx';
import { usePrintedAlone } from '../kit/paper.ts';
import { pending, pendingOnPaper } from '../kit/pending.ts';
import { useStateResetBy } from '../kit/useStateResetBy.ts';
import { hasNotes } from './contents.ts';
import type { Lesson } from './format.ts';
import { HandoutPaper } from './handout-paper.tsx';

/** Milliseconds without an edit, after which the handout catches up. */
const LULL = 500;

function printWhenDrawn(): void {
  const handout = document.querySelector('.handout');
  if (!handout) return;
  if (pending.size + pendingOnPaper.size > 0 || handout.matches('[aria-busy=true]'))
    setTimeout(printWhenDrawn, 100);
  else print();
}

/** Keeps a lesson ready for the browser's Print. While `isShown`, returns the page that previews it. */
export function useHandout(
  lesson: Lesson,
  isShown: boolean,
  onLeave: () => void,
): JSX.Element | undefined {
  const isEmpty = lesson.slides.length === 0;
  const paper = useMemo(() => (isEmpty ? null : new HandoutPaper()), [isEmpty]);
  // It is forgotten with the preview, so that no later printing has answers unasked.
  const [withAnswers = false, setWithAnswers] = useStateResetBy<boolean, boolean>(isShown);

  const latest = useRef(lesson);
  latest.current = lesson;
  useLayoutEffect(
    () => void paper?.draw(latest.current, withAnswers),
    [paper, withAnswers, isShown],
  );
  useEffect(() => {
    const timer = setTimeout(() => void paper?.draw(lesson, withAnswers), LULL);
    return () => clearTimeout(timer);
  }, [paper, lesson, withAnswers]);
  useEffect(() => () => paper?.clear(), [paper]);

  usePrintedAlone(() => {
    if (!paper || isShown) return undefined;
    void paper.draw(lesson, false);
    return paper.element;
  });

  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (paper && place.current?.append(paper.element)), [paper, isShown]);

  if (!isShown || !paper) return undefined;
  return (
    <>
      <div class="button-row lesson-bar screen-only">
        <Button class="primary" takesFocus onPress={printWhenDrawn}>
          Print
        </Button>
        <Button onPress={onLeave}>Back to the lesson</Button>
        <Switch
          label={hasNotes(lesson) ? 'With the notes and answers' : 'With the answers'}
          isOn={withAnswers}
          onChange={setWithAnswers}
        />
      </div>
      <div ref={place} />
    </>
  );
}
