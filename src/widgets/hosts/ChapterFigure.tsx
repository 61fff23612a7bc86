import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { startingSetup, type BuiltFigure } from '../kit/catalogue/entry.ts';
import { replacedFigures } from '../kit/page/channel.ts';
import { useStore } from '../kit/useStore.ts';
import { FigureTools } from './FigureTools.tsx';
import type { Tool } from './more-actions.ts';
import { Hosted } from './Hosted.tsx';
import { FigurePersistence } from './figure-persistence.ts';

export interface ChapterFigureProps {
  readonly built: BuiltFigure;
  readonly tools: readonly Tool[];
  readonly children?: ComponentChildren;
}

/** A figure in its place in the prose. */
export function ChapterFigure({ built, tools, children }: ChapterFigureProps): JSX.Element {
  const [persistence] = useState(() => new FigurePersistence(built));
  const history = useStore(persistence.session);
  useLayoutEffect(() => persistence.start(), [persistence]);
  const status = useStore(persistence.status);
  const isReplaced = history.now.own !== undefined;
  useLayoutEffect(() => {
    const wayBack = (): void => persistence.session.replace(startingSetup(built));
    replacedFigures.set({
      ...replacedFigures.value,
      [built.key.split('/')[1]]: isReplaced ? wayBack : undefined,
    });
  }, [built, persistence, isReplaced]);
  return (
    <Hosted
      built={built}
      session={persistence.session}
      caption={history.now.caption ?? built.caption}
      tools={
        <FigureTools
          built={built}
          persistence={persistence}
          history={history}
          status={status}
          tools={tools}
        />
      }
    >
      {children}
    </Hosted>
  );
}
