import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../lib/narration/words/numbers.ts';
import { Button } from '../controls/Button.tsx';
import { BIN_LIMIT, type BinItem, type Cause } from './bin-item.ts';
import { savedWork } from './stores.ts';
import './bin.css';

/** How an item looks in the list. */
export interface Face {
  readonly title: string;
  /** What tells this version from another. */
  readonly detail?: string;
  readonly picture?: ComponentChildren;
}

interface Props {
  readonly items: readonly BinItem[];
  /** Whether they are all that the bin holds. */
  readonly isWhole?: boolean;
  readonly faceOf: (record: string, origin: string) => Face;
  readonly onBringBack: (item: BinItem) => void;
  /** The key of work that has just been deleted, whose button takes the keyboard. */
  readonly justDeleted?: string;
}

const CAUSES: Record<Cause, string> = {
  deleted: 'Deleted',
  replaced: 'Replaced',
  undone: 'As it was before Undo',
  conflict: 'The other of two versions',
  file: 'From a file',
  copy: 'Changed on a copy',
};
const AT_A_TIME = 6;
const LONGEST_EXCERPT = 60;

export function excerptOf(text: string): string {
  const line = text.replaceAll(/\s+/g, ' ').trim();
  return line.length > LONGEST_EXCERPT ? `${line.slice(0, LONGEST_EXCERPT)}…` : line;
}

export const dateOf = (time: number): string =>
  new Date(time)
    .toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })
    .replaceAll(' ', '\u00a0');

function Emptying({ items, isWhole }: Pick<Props, 'items' | 'isWhole'>): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <div class="button-row">
      <Button class="quiet" onPress={() => setAsking(!isAsking)}>
        {isAsking ? 'No, keep' : isWhole ? 'Empty the bin…' : 'Delete for good…'}
      </Button>
      {isAsking && (
        <Button
          class="doom"
          onPress={() => savedWork.destroy(isWhole ? savedWork.binned() : items)}
        >
          {`Yes, delete ${counted(items.length, 'item')} for good`}
        </Button>
      )}
    </div>
  );
}

export function BinList({ items, isWhole, faceOf, onBringBack, justDeleted }: Props): JSX.Element {
  const [listed, setListed] = useState(AT_A_TIME);
  return (
    <div class="bin">
      <p class="hint">
        {`Work that you delete or replace waits here. The bin keeps the latest ${BIN_LIMIT} items, and bringing one back loses nothing. They take up room until they are deleted for good.`}
      </p>
      {items.length === 0 ? (
        <p class="hint">It is empty.</p>
      ) : (
        <ul>
          {items.slice(0, listed).map((item, index) => {
            const { key, origin, cause, time } = item;
            const { title, detail, picture } = faceOf(savedWork.read(key) ?? '', origin);
            const when = savedWork.savingOf(key) === 'saved' ? dateOf(time) : 'not saved';
            return (
              <li key={key}>
                {picture}
                <span>
                  {title}
                  {detail && <small>{detail}</small>}
                  <small>{`${CAUSES[cause]} · ${when}`}</small>
                </span>
                <Button
                  label={`Bring back: ${title}`}
                  takesFocus={index === 0 && origin === justDeleted}
                  onPress={() => onBringBack(item)}
                >
                  Bring back
                </Button>
              </li>
            );
          })}
        </ul>
      )}
      {listed < items.length && (
        <Button class="quiet" onPress={() => setListed(listed + AT_A_TIME)}>
          {`Show more of the ${items.length}`}
        </Button>
      )}
      {/* A question asked of one list must not be answered of another. */}
      {items.length > 0 && <Emptying key={items[0].key} items={items} isWhole={isWhole} />}
    </div>
  );
}
