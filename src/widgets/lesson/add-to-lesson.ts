import { packed } from '../kit/catalogue/entry.ts';
import { newId } from '../kit/documents/collection.ts';
import { isSameLesson, type Lesson, type Slide, type StoredFigure } from './format.ts';
import {
  blankLesson,
  excessOf,
  LESSONS,
  loadLesson,
  makeCurrent,
  nameOf,
  type SavedLesson,
} from './storage.ts';
import type { FigureInUse } from '../kit/my-puzzle/my-puzzle.ts';

export function storedFigureOf({
  built,
  session,
}: Pick<FigureInUse, 'built' | 'session'>): StoredFigure {
  const { key, version, unshared } = built;
  return { key, version, changes: packed(session.value.now, unshared) };
}

const REFUSALS = {
  full: 'This browser’s storage is full. You can make room in the Lab, under Open.',
  blocked: 'This browser is not letting the page save.',
};

/** The lesson that now ends with the slide. */
export interface Added extends SavedLesson {
  readonly isNew: boolean;
}

/** With no `id`, to a new lesson. Throws, with the cause, if the slide cannot be kept. */
export function addSlide(slide: Slide, id: string = newId()): Added {
  const isNew = LESSONS.recordOf(id) === null;
  const before = isNew ? { lesson: blankLesson() } : loadLesson(id);
  if ('problem' in before) throw new Error(before.problem);
  const lesson: Lesson = { ...before.lesson, slides: [...before.lesson.slides, slide] };
  const excess = excessOf(lesson);
  if (excess) throw new Error(`It was not added to “${nameOf(lesson)}”. ${excess}`);
  const saving = LESSONS.put(id, lesson);
  if (saving !== 'saved') {
    takeBack({ id, lesson, isNew });
    throw new Error(`It was not added. ${REFUSALS[saving]}`);
  }
  makeCurrent(id);
  return { id, lesson, isNew };
}

/** Undoes `addSlide`, unless another tab has changed the lesson since. */
export function takeBack({ id, lesson, isNew }: Added): void {
  const now = loadLesson(id);
  if (!('lesson' in now) || !isSameLesson(now.lesson, lesson)) return;
  if (isNew) LESSONS.put(id, null);
  else LESSONS.put(id, { ...lesson, slides: lesson.slides.slice(0, -1) });
}
