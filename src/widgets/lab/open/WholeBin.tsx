import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { binContents } from '../../kit/documents/bin.ts';
import type { BinItem } from '../../kit/documents/bin-item.ts';
import { BinList, type Face } from '../../kit/documents/BinList.tsx';
import { savedWork } from '../../kit/documents/stores.ts';
import { SITE_PREFIX } from '../../kit/state/storage.ts';
import { bringBackAny, faceOfAny, titlesOfFigures } from './kinds.tsx';

type Outcome = { readonly title: string; readonly href?: string } | Error;

/** The bin with every kind of work in it. Its parent draws it again when saved work changes. */
export function WholeBin({ justDeleted }: { readonly justDeleted?: string }): JSX.Element {
  const items = binContents(savedWork, SITE_PREFIX);
  const [titles, setTitles] = useState<ReadonlyMap<string, string>>(new Map());
  const origins = JSON.stringify([...new Set(items.map(({ origin }) => origin))]);
  useEffect(() => void titlesOfFigures(JSON.parse(origins) as []).then(setTitles), [origins]);
  const faceOf = (record: string, origin: string): Face => faceOfAny(record, origin, titles);

  const [outcome, setOutcome] = useState<Outcome>();
  function bringBack(item: BinItem): void {
    const { title } = faceOf(savedWork.read(item.key) ?? '', item.origin);
    try {
      setOutcome({ title, href: bringBackAny(item) });
    } catch (error) {
      setOutcome(error as Error);
    }
  }

  return (
    <section class="whole-bin">
      <h3>The bin</h3>
      <BinList
        items={items}
        isWhole
        faceOf={faceOf}
        onBringBack={bringBack}
        justDeleted={justDeleted}
      />
      <p class={outcome instanceof Error ? 'problem' : 'hint'} role="status">
        {outcome instanceof Error
          ? `It was not brought back. ${outcome.message}`
          : outcome && (
              <>
                {`“${outcome.title}” is back. `}
                {outcome.href && <a href={outcome.href}>Go to it</a>}
              </>
            )}
      </p>
    </section>
  );
}
