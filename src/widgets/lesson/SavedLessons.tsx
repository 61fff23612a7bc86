import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../lib/narration/words/numbers.ts';
import { Button } from '../kit/controls/Button.tsx';
import { binContents } from '../kit/documents/bin.ts';
import { BinList } from '../kit/documents/BinList.tsx';
import { useSavedWork } from '../kit/documents/useSavedWork.ts';
import { fragmentOfSaved, lessonFace, LESSONS, listLessons, nameOf } from './storage.ts';

/** The teacher's lessons, and those in the bin. */
export function SavedLessons(): JSX.Element {
  const isAwake = useSavedWork() !== undefined;
  const rows = isAwake ? listLessons() : [];
  const binned = isAwake ? binContents(LESSONS.store, LESSONS.format.prefix) : [];
  const [justDeleted, setJustDeleted] = useState<string>();

  function discard(id: string): void {
    LESSONS.discard(id);
    setJustDeleted(LESSONS.keyOf(id));
  }

  return (
    <>
      {rows.length === 0 ? (
        <p class="hint">None is saved in this browser yet.</p>
      ) : (
        <ul class="lesson-rows">
          {rows.map((row) => {
            const name = 'lesson' in row ? nameOf(row.lesson) : 'A lesson';
            return (
              <li key={row.id}>
                {'lesson' in row ? (
                  <a href={fragmentOfSaved(row.id)}>{name}</a>
                ) : (
                  <span class="problem">{row.problem}</span>
                )}
                {LESSONS.savingOf(row.id) === 'saved' ? (
                  'lesson' in row && <small>{counted(row.lesson.slides.length, 'slide')}</small>
                ) : (
                  <small>
                    <b class="problem">not saved</b>
                  </small>
                )}
                <Button class="quiet" label={`Delete: ${name}`} onPress={() => discard(row.id)}>
                  Delete
                </Button>
              </li>
            );
          })}
        </ul>
      )}
      {binned.length > 0 && (
        <>
          <h3>In the bin</h3>
          <BinList
            items={binned}
            faceOf={lessonFace}
            onBringBack={(item) => LESSONS.bringBack(item)}
            justDeleted={justDeleted}
          />
        </>
      )}
    </>
  );
}
