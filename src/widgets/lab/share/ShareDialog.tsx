import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatPuzzle } from '../../../lib/write-puzzle.ts';
import { isBlank } from '../../../lib/play/position.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { Dialog } from '../../kit/controls/Dialog.tsx';
import { Switch } from '../../kit/controls/Switch.tsx';
import { fileName } from '../../kit/download.ts';
import { encodeLink } from '../../kit/link/codec.ts';
import { CopyField } from '../../kit/link/CopyField.tsx';
import { addressWith } from '../../kit/page/fragment.ts';
import { LINK_NAME } from '../../kit/saved/opening.ts';
import { numbersOf, type Work } from '../../kit/saved/work.ts';
import { ModelDownloads } from './ModelDownloads.tsx';

function Puzzlink({ puzzle }: { readonly puzzle: Puzzle }): JSX.Element {
  let address: string;
  try {
    address = formatPuzzle(puzzle, 'puzzlink');
  } catch (error) {
    return <p class="hint">{(error as Error).message}</p>;
  }
  return <CopyField label="puzz.link address" value={address} />;
}

function Exports({
  work: {
    title,
    sheet: { puzzle, position },
  },
}: {
  readonly work: Work;
}): JSX.Element {
  const text = formatPuzzle(puzzle);
  const [link, setLink] = useState('');
  const [hasPosition, setHasPosition] = useState(false);
  useEffect(
    () =>
      void encodeLink({ title, puzzle: text, ...(hasPosition && numbersOf(position)) }).then(
        (value) => setLink(addressWith(LINK_NAME, value)),
      ),
    [title, text, position, hasPosition],
  );
  return (
    <>
      <section>
        <CopyField label="Link to this puzzle" value={link} />
        {!isBlank(puzzle, position) && (
          <Switch
            label="Include my digits and marks"
            isOn={hasPosition}
            onChange={setHasPosition}
          />
        )}
        <p class="hint">
          The whole puzzle is in the link itself, {hasPosition ? 'with' : 'without'} your digits.
          Nothing is uploaded.
        </p>
      </section>
      <section>
        <CopyField label="Text format" value={text} rows={6} />
        <div class="button-row">
          <a
            class="button"
            download={fileName(title, 'kakuro')}
            href={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}
          >
            Download as a file
          </a>
        </div>
      </section>
      <section>
        <Puzzlink puzzle={puzzle} />
      </section>
      <ModelDownloads title={title} puzzle={puzzle} />
    </>
  );
}

export function ShareDialog({
  isOpen,
  work,
  onClose,
}: {
  readonly isOpen: boolean;
  readonly work: Work;
  readonly onClose: () => void;
}): JSX.Element {
  return (
    <Dialog title="Share this puzzle" isOpen={isOpen} onClose={onClose}>
      {isOpen && <Exports work={work} />}
    </Dialog>
  );
}
