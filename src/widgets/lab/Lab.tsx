import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Verdict } from '../../lib/search/verdict.ts';
import { Button } from '../kit/controls/Button.tsx';
import { Choice } from '../kit/controls/Choice.tsx';
import { BIN_FRAGMENT } from '../kit/documents/SaveNotice.tsx';
import { VerdictBadge } from '../kit/tweak/VerdictBadge.tsx';
import { NOT_LOADED, useLazy } from '../kit/lazy.tsx';
import { useJob } from '../kit/worker/useJob.ts';
import { EDITING } from './moment.ts';
import { Notices } from './Notices.tsx';
import type { Titled } from '../kit/saved/opening.ts';
import { LabHost } from './LabHost.tsx';
import { PlayMode } from './PlayMode.tsx';
import type { Offer } from '../kit/reading/read-text.ts';
import { useDroppedFile } from './open/useDroppedFile.ts';
import { MODES, useMode } from './useMode.ts';
import { usePrinting } from './usePrinting.tsx';
import { useWork } from './useWork.ts';
import { LONGEST_TITLE } from '../kit/saved/work.ts';
import './lab.css';

const loadRest = (): Promise<typeof import('./rest.ts')> => import('./rest.ts');

interface Props {
  readonly boards: readonly Titled[];
  /** The verdict on the first board, so that the page needs no solver until the reader acts. */
  readonly firstVerdict: Verdict;
}

export function Lab({ boards, firstVerdict }: Props): JSX.Element {
  const workspace = useWork(boards[0]);
  const { work, report } = workspace;
  const { sheet } = work;
  const editUndo = workspace.undoOf(EDITING);
  usePrinting(work.title, sheet.puzzle);
  const [mode, setMode] = useMode();
  const [dialog, setDialog] = useState<'open' | 'bin' | 'share' | null>(null);
  useLayoutEffect(() => void (location.hash === BIN_FRAGMENT && setDialog('bin')), []);
  const rest = useLazy(loadRest, mode !== 'Play' || dialog !== null);
  const Rest = rest === 'failed' ? undefined : rest;
  const judging = useJob('verdict', sheet.puzzle === boards[0].puzzle ? null : sheet.puzzle);
  const verdict = judging.phase === 'idle' ? firstVerdict : judging.result;

  const [isAskingWhy, setAskingWhy] = useState(false);
  function askWhy(): void {
    setMode('Edit');
    setAskingWhy(true);
  }

  const [offer, setOffer] = useState<Offer | null>(null);
  useDroppedFile((file) => {
    setDialog(null);
    loadRest()
      .then(
        ({ readFile }) => readFile(file),
        () => Promise.reject(new Error(NOT_LOADED)),
      )
      .then(
        (found) => {
          if ('puzzle' in found) return workspace.open(found);
          if ('text' in found) return workspace.tell(found);
          setOffer(found);
          setDialog('open');
        },
        (error: Error) => report(error.message),
      );
  });

  return (
    <div class="lab">
      <div class="lab-head">
        <h1>The Lab</h1>
        <input
          aria-label="Title of this puzzle"
          maxLength={LONGEST_TITLE}
          value={work.title}
          onInput={(event) => workspace.update({ title: event.currentTarget.value })}
        />
        <Button onPress={() => setDialog('open')}>Open</Button>
        <Button onPress={() => setDialog('share')}>Share</Button>
      </div>
      <Notices
        workspace={workspace}
        hasFailedToLoad={rest === 'failed'}
        onOpenBin={() => setDialog('bin')}
      />
      <div class="lab-bar">
        <Choice
          label="Mode"
          options={MODES.map((each) => [each, each])}
          value={mode}
          onChange={setMode}
        />
        <VerdictBadge verdict={verdict} judging={judging} />
        {(verdict?.kind === 'none' || verdict?.kind === 'several') && (
          <Button class="quiet" onPress={askWhy}>
            Why?
          </Button>
        )}
      </div>
      {mode === 'Play' && <PlayMode workspace={workspace} isFaulty={verdict?.kind === 'none'} />}
      {mode === 'Edit' && Rest && (
        <LabHost workspace={workspace} undo={editUndo}>
          <Rest.EditMode
            key={workspace.opening}
            earlier={workspace.earlier}
            puzzle={sheet.puzzle}
            verdict={verdict}
            cursor={workspace.cursor}
            undo={editUndo}
            act={workspace.act}
            update={workspace.update}
            onShown={isAskingWhy ? () => setAskingWhy(false) : undefined}
          />
        </LabHost>
      )}
      {mode === 'Watch' && Rest && <Rest.WatchMode key={workspace.opening} workspace={workspace} />}
      {Rest && (
        <>
          <Rest.OpenDialog
            isOpen={dialog === 'open' || dialog === 'bin'}
            isAtBin={dialog === 'bin'}
            boards={boards}
            offer={offer}
            onOffer={setOffer}
            workspace={workspace}
            onClose={(next) => {
              setDialog(null);
              if (next) setMode(next);
            }}
          />
          <Rest.ShareDialog
            isOpen={dialog === 'share'}
            work={work}
            onClose={() => setDialog(null)}
          />
        </>
      )}
    </div>
  );
}
