import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../lib/narration/words/numbers.ts';
import { Thumbnail } from '../board/Thumbnail.tsx';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { PasteSection } from '../reading/PasteSection.tsx';
import { fromFile, fromText, type Offer } from '../reading/read-text.ts';
import { usePastedText } from '../reading/usePastedText.ts';
import { listSaved } from '../saved/storage.ts';
import { lastUsed, savedAs, type Mine } from './my-puzzle.ts';
import './my-puzzle.css';

const AT_A_TIME = 4;

interface Offered extends Mine {
  readonly remark?: string;
}

function offeredPuzzles(): Offered[] {
  const saved = listSaved().flatMap(({ id }) => savedAs(id) ?? []);
  const last = lastUsed();
  const others = saved
    .map((mine, index) => ({ ...mine, remark: index === 0 ? 'latest in the Lab' : undefined }))
    .filter(({ id }) => id !== last?.id);
  return last ? [{ ...last, remark: 'last used' }, ...others] : others;
}

interface Props {
  /** Why a puzzle cannot be chosen. Null if it can. */
  readonly refusalOf?: (puzzle: Mine['puzzle']) => string | null;
  /** If it fails, the dialog shows the cause. */
  readonly onChoose: (mine: Mine) => Promise<void>;
  readonly onClose: () => void;
}

export function MyPuzzleDialog({ refusalOf, onChoose, onClose }: Props): JSX.Element {
  const [text, setText] = usePastedText();
  const [offered] = useState(offeredPuzzles);
  const [listed, setListed] = useState(AT_A_TIME);
  const [offer, setOffer] = useState<Offer | null>(null);
  const [problem, setProblem] = useState<Error | null>(null);

  const take = (mine: Mine): void => void onChoose(mine).catch(setProblem);
  function read(reading: Promise<Mine | Offer>): void {
    setProblem(null);
    setOffer(null);
    reading.then((found) => ('puzzles' in found ? setOffer(found) : take(found)), setProblem);
  }

  return (
    <Dialog title="Use my puzzle" isOpen onClose={onClose}>
      <section>
        <h3>Your puzzles</h3>
        {offered.length === 0 && (
          <p class="hint">
            Puzzles that you open or make in <a href="lab.html">the Lab</a> are listed here.
          </p>
        )}
        <div class="my-puzzles">
          {offered.slice(0, listed).map((mine, index) => {
            const { puzzle, title, remark } = mine;
            const refusal = refusalOf?.(puzzle);
            const size = `${puzzle.rows}×${puzzle.cols}, ${counted(puzzle.cells.length, 'cell')}`;
            return (
              <Button
                key={index}
                disabled={Boolean(refusal)}
                takesFocus={index > 0 && index === listed - AT_A_TIME}
                onPress={() => take(mine)}
              >
                <Thumbnail puzzle={puzzle} />
                <span>
                  {`${title} `}
                  <small>{refusal ?? (remark ? `${size} · ${remark}` : size)}</small>
                </span>
              </Button>
            );
          })}
        </div>
        {listed < offered.length && (
          <Button class="quiet" onPress={() => setListed(listed + AT_A_TIME)}>
            Show more
          </Button>
        )}
      </section>
      <PasteSection
        action="Use this text"
        remark="It never leaves your browser."
        text={text}
        problem={problem}
        offer={offer}
        onText={setText}
        onRead={() => read(fromText(text))}
        onFile={(file) => read(fromFile(file))}
        onChoose={take}
      />
    </Dialog>
  );
}
