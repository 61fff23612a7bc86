import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Way } from '../kit/catalogue/entry.ts';
import { Button } from '../kit/controls/Button.tsx';
import type { Host } from '../kit/state/host.ts';
import { NOT_LOADED, useLazy } from '../kit/lazy.tsx';

const loadStage = (): Promise<typeof import('../kit/stage/Stage.tsx')> =>
  import('../kit/stage/Stage.tsx');

interface Presenting extends Pick<Host, 'isStaged' | 'tools'> {
  /** Puts a figure on the stage while it is presented. */
  readonly placed: (figure: JSX.Element) => JSX.Element;
}

/** The Lab's Picture and Present buttons, and its stage. */
export function usePresenting(
  title: string,
  onMove: (way: Way) => void,
  otherTools?: JSX.Element,
): Presenting {
  const [pressed, setPressed] = useState<'present' | 'exit'>();
  const stage = useLazy(loadStage, pressed === 'present');
  const isStaged = pressed === 'present' && typeof stage === 'object';
  const [hasFailed, setFailed] = useState(false);
  const offerPictures = (): void =>
    void import('../hosts/offer-pictures.ts')
      .then((module) =>
        module.offerPictures(document.querySelector('.lab .figure') as Element, title),
      )
      .catch(() => setFailed(true));
  const tools = !isStaged && (
    <>
      {(hasFailed || stage === 'failed') && (
        <p class="figure-problem problem" role="alert">
          {NOT_LOADED}
        </p>
      )}
      <div class="figure-tools">
        {otherTools}
        <Button class="quiet" onPress={offerPictures}>
          Picture
        </Button>
        <Button class="quiet" takesFocus={pressed === 'exit'} onPress={() => setPressed('present')}>
          Present
        </Button>
      </div>
    </>
  );
  const placed = (figure: JSX.Element): JSX.Element =>
    isStaged ? (
      <stage.Stage
        slide="lab"
        bar={<p>{title}</p>}
        onMove={onMove}
        onExit={() => setPressed('exit')}
      >
        {figure}
      </stage.Stage>
    ) : (
      figure
    );
  return { isStaged, tools, placed };
}
