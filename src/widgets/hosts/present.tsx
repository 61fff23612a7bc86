import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { keysOf } from '../catalogue.ts';
import { strideOf } from '../kit/catalogue/clickers.ts';
import { startingSetup, type Setup, type Way } from '../kit/catalogue/entry.ts';
import { Button } from '../kit/controls/Button.tsx';
import { clamp } from '../kit/controls/number-input.ts';
import { isStartButton } from '../kit/stage/keys.ts';
import { Stage } from '../kit/stage/Stage.tsx';
import { useStore } from '../kit/useStore.ts';
import { Session } from '../kit/session/session.ts';
import { ask } from './ask.ts';
import { fetchFigure, type LoadedFigure } from './fetch-figure.ts';
import { Hosted } from './Hosted.tsx';
import { LinkDialog } from './LinkDialog.tsx';

interface Props {
  readonly figures: readonly (LoadedFigure & { readonly session: Session })[];
  readonly first: number;
  readonly onExit: (index: number) => void;
}

function Presenter({ figures, first, onExit }: Props): JSX.Element {
  const [index, setIndex] = useState(first);
  const [isLinking, setLinking] = useState(false);
  const { built, entry, session } = figures[index];
  const history = useStore(session);

  function move(way: Way, skips: boolean): void {
    if (skips || !session.click(entry, way))
      setIndex(clamp(index + strideOf(way), 0, figures.length - 1));
  }

  const bar = (
    <>
      <Button label="Previous figure" disabled={index === 0} onPress={() => move('back', true)}>
        ‹
      </Button>
      <span role="status">
        Figure {index + 1} of {figures.length}
      </span>
      <Button
        label="Next figure"
        disabled={index === figures.length - 1}
        onPress={() => move('forward', true)}
      >
        ›
      </Button>
      <p>{history.now.caption ?? built.caption}</p>
      <Button onPress={() => setLinking(true)}>QR code</Button>
      <LinkDialog
        built={built}
        setup={history.now}
        isOpen={isLinking}
        onClose={() => setLinking(false)}
      />
    </>
  );
  return (
    <Stage slide={index} bar={bar} onMove={move} onExit={() => onExit(index)}>
      <Hosted built={built} session={session} isStaged />
    </Stage>
  );
}

let isPresenting = false;

/** A clicker's start button sends Escape and F5 by turns. Resolves to false at any other input. */
function startsAgain(): Promise<boolean> {
  const listening = new AbortController();
  return new Promise<boolean>((answer) => {
    function hear(event: KeyboardEvent): void {
      if (isStartButton(event)) event.preventDefault();
      if (event.key !== 'Escape') answer(isStartButton(event));
    }
    addEventListener('keydown', hear, listening);
    addEventListener('click', () => answer(false), listening);
  }).finally(() => listening.abort());
}

/**
 * Shows a page's figures one at a time until Escape: this one as it stands, and the others afresh.
 * All are copies, so nothing that is done to them reaches saved work.
 */
export async function present(key: string, setup: Setup): Promise<void> {
  const keys = await keysOf(key.split('/')[0]);
  const figures = (await Promise.all(keys.map(fetchFigure))).map((figure) => ({
    ...figure,
    session: new Session(figure.built.key === key ? setup : startingSetup(figure.built)),
  }));
  if (isPresenting) return;
  let index = keys.indexOf(key);
  do {
    isPresenting = true;
    await ask((onClose) => (
      <Presenter figures={figures} first={index} onExit={(last) => ((index = last), onClose())} />
    ));
    isPresenting = false;
  } while (await startsAgain());
}
