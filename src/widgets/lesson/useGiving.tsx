import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../kit/controls/Button.tsx';
import { Switch } from '../kit/controls/Switch.tsx';
import { startsLesson } from '../kit/stage/keys.ts';
import { NOT_LOADED, useLazy } from '../kit/useLazy.ts';
import { readBookmark, writeBookmark } from './bookmark.ts';
import { hasNotes } from './contents.ts';
import type { Draft } from './draft.ts';

const loadPlayer = (): Promise<typeof import('./Player.tsx')> => import('./Player.tsx');
const loadHandout = (): Promise<typeof import('./Handout.tsx')> => import('./Handout.tsx');
const loadShare = (): Promise<typeof import('./ShareLesson.tsx')> => import('./ShareLesson.tsx');

/** Milliseconds without an edit, after which the handout's figures are opened. */
const LULL = 500;

function printWhenDrawn(): void {
  if (document.querySelector('.handout [aria-busy=true]')) setTimeout(printWhenDrawn, 100);
  else print();
}

interface Given extends Draft {
  /** The chosen slide follows the player, and a clicker starts from it. */
  readonly choose: (index: number) => void;
}

interface Giving {
  readonly play: (first: number) => void;
  readonly isPlaying: boolean;
  /** Play, Share and Handout. */
  readonly buttons: JSX.Element;
  /** What those buttons open over the page. */
  readonly overlay: JSX.Element;
  /** While it is on show, it takes the place of the page. */
  readonly handout: JSX.Element | undefined;
}

/** The ways to give a lesson, whoever's it is. */
export function useGiving({ lesson, chosen, choose }: Given, isToPlay = false): Giving {
  const isEmpty = lesson.slides.length === 0;
  const [way, setWay] = useState<'play' | 'share' | 'handout' | undefined>(() =>
    !isEmpty && (readBookmark()?.isPlaying ?? isToPlay) ? 'play' : undefined,
  );
  const [left, setLeft] = useState<typeof way>();
  const [withNotes, setWithNotes] = useState(false);
  const isPlaying = way === 'play';
  const player = useLazy(loadPlayer, !isEmpty);
  const sheets = useLazy(loadHandout, !isEmpty);
  const share = useLazy(loadShare, way === 'share');
  const leave = (): void => (setLeft(way), setWay(undefined));
  const play = (index: number): void => (choose(index), setWay('play'));

  useLayoutEffect(() => writeBookmark({ slide: chosen, isPlaying }), [chosen, isPlaying]);

  useLayoutEffect(() => {
    if (way !== undefined || isEmpty) return undefined;
    function start(event: KeyboardEvent): void {
      if (!startsLesson(event) || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      setWay('play');
    }
    addEventListener('keydown', start);
    return () => removeEventListener('keydown', start);
  }, [way, isEmpty]);

  // Printing from the browser's menu waits for nothing, so the figures must be open beforehand.
  useEffect(() => {
    if (way !== undefined || typeof sheets !== 'object') return undefined;
    const timer = setTimeout(() => sheets.prepareHandout(lesson), LULL);
    return () => clearTimeout(timer);
  }, [way, sheets, lesson]);

  useEffect(() => {
    if (way !== undefined || isEmpty) return undefined;
    // The handout's figures take a moment to draw, so it is shown before it is printed.
    function hear(event: KeyboardEvent): void {
      if (event.key !== 'p' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      setWay('handout');
    }
    const listening = new AbortController();
    addEventListener('keydown', hear, listening);
    addEventListener('beforeprint', () => setWay('handout'), listening);
    return () => listening.abort();
  }, [way, isEmpty]);

  const isBackFrom = (from: typeof way): boolean => way === undefined && left === from;
  const buttons = (
    <>
      <Button
        class="primary"
        disabled={isEmpty}
        takesFocus={isBackFrom('play')}
        onPress={() => play(0)}
      >
        Play
      </Button>
      <Button disabled={isEmpty} takesFocus={isBackFrom('share')} onPress={() => setWay('share')}>
        Share
      </Button>
      <Button
        disabled={isEmpty}
        takesFocus={isBackFrom('handout')}
        onPress={() => setWay('handout')}
      >
        Handout
      </Button>
    </>
  );
  const overlay = (
    <>
      {[player, sheets, share].includes('failed') && (
        <p class="problem" role="alert">
          {NOT_LOADED}
        </p>
      )}
      {isPlaying && typeof player === 'object' && (
        <player.Player lesson={lesson} first={chosen} onSlide={choose} onExit={leave} />
      )}
      {way === 'share' && typeof share === 'object' && (
        <share.ShareLesson lesson={lesson} onClose={leave} />
      )}
    </>
  );
  const handout =
    way === 'handout' && typeof sheets === 'object' ? (
      <>
        <div class="button-row lesson-bar screen-only">
          <Button class="primary" takesFocus onPress={printWhenDrawn}>
            Print
          </Button>
          <Button onPress={leave}>Back to the lesson</Button>
          {hasNotes(lesson) && (
            <Switch label="With the notes" isOn={withNotes} onChange={setWithNotes} />
          )}
        </div>
        <sheets.Handout lesson={lesson} withNotes={withNotes} />
      </>
    ) : undefined;
  return { play, isPlaying, buttons, overlay, handout };
}
