import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Way } from '../kit/catalogue/entry.ts';
import { Button } from '../kit/controls/Button.tsx';
import type { Host } from '../kit/state/host.ts';
import { Tools } from '../kit/figure/Tools.tsx';
import { NOT_LOADED } from '../kit/lazy.tsx';
import { Stage } from '../kit/stage/Stage.tsx';

interface Presenting extends Pick<Host, 'isStaged' | 'tools'> {
  /** Puts a figure on the stage while it is presented. */
  readonly placed: (figure: JSX.Element) => JSX.Element;
}

/** The Lab's Present and More, and its stage. `actions` join More, by their labels. */
export function usePresenting(
  title: string,
  onMove: (way: Way) => void,
  actions: Readonly<Record<string, () => void>> = {},
): Presenting {
  const [pressed, setPressed] = useState<'present' | 'exit'>();
  const isStaged = pressed === 'present';
  const [hasFailed, setFailed] = useState(false);
  const offerPictures = (): void =>
    void import('../hosts/offer-pictures.ts')
      .then((module) =>
        module.offerPictures(document.querySelector('.lab .figure') as Element, title),
      )
      .catch(() => setFailed(true));
  const tools = !isStaged && (
    <>
      {hasFailed && (
        <p class="figure-problem problem" role="alert">
          {NOT_LOADED}
        </p>
      )}
      <Tools
        onPresent={() => setPressed('present')}
        takesFocus={pressed === 'exit'}
        menu={(close) =>
          Object.entries({ ...actions, 'Download a picture…': offerPictures }).map(
            ([label, run]) => (
              <Button key={label} onPress={() => (close(), run())}>
                {label}
              </Button>
            ),
          )
        }
      />
    </>
  );
  const placed = (figure: JSX.Element): JSX.Element =>
    isStaged ? (
      <Stage slide="lab" bar={<p>{title}</p>} onMove={onMove} onExit={() => setPressed('exit')}>
        {figure}
      </Stage>
    ) : (
      figure
    );
  return { isStaged, tools, placed };
}
