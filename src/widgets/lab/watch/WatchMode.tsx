import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { writeText } from '../../../lib/formats/write-text.ts';
import { addToLesson } from '../../lesson/AddedDialog.tsx';
import { Hosted } from '../../hosts/Hosted.tsx';
import type { FigureInUse } from '../../kit/my-puzzle/my-puzzle.ts';
import { Thumbnail } from '../../kit/board/Thumbnail.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { useStore } from '../../kit/useStore.ts';
import { usePresenting } from '../usePresenting.tsx';
import type { Workspace } from '../useWork.ts';
import { useWatchedView, useWatching } from './useWatching.ts';
import { WATCHED_VIEWS } from './watched-views.ts';
import './watch.css';

function Watched({
  built,
  entry,
  session,
  title,
}: FigureInUse & { readonly title: string }): JSX.Element {
  const history = useStore(session);
  const { isStaged, tools, placed } = usePresenting(title, (way) => session.click(entry, way), {
    'Add to lesson': () => void addToLesson({ built, entry, session }),
  });
  const caption = `${history.now.caption ?? ''} Changes made here leave your saved puzzle as it is.`;
  return placed(<Hosted {...{ built, session, isStaged, tools, caption }} />);
}

/** The essay's figures, on the puzzle that is open. */
export function WatchMode({ workspace: { work } }: { readonly workspace: Workspace }): JSX.Element {
  const { puzzle } = work.sheet;
  const own = useMemo(() => writeText(puzzle), [puzzle]);
  const [view, setView] = useWatchedView();
  const watching = useWatching(view.key, own);
  return (
    <div class="watching">
      <Choice
        label="View"
        options={WATCHED_VIEWS.map((each) => [each, each.label])}
        value={view}
        onChange={setView}
      />
      <div role="status">
        {watching && 'refusal' in watching && (
          <p class="watch-refusal">
            <Thumbnail puzzle={puzzle} />
            <span>{watching.refusal} Choose another view, or open another puzzle.</span>
          </p>
        )}
        {watching && 'problem' in watching && <p class="problem">{watching.problem}</p>}
      </div>
      {watching && 'session' in watching && <Watched {...watching} title={work.title} />}
    </div>
  );
}
