import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { binContents } from '../../kit/documents/bin.ts';
import type { BinItem } from '../../kit/documents/bin-item.ts';
import { BinList, type Face } from '../../kit/documents/BinList.tsx';
import { savedWork } from '../../kit/documents/stores.ts';
import { SITE_PREFIX } from '../../kit/state/storage.ts';
import { bringBackAny, faceOfAny, titlesOfFigures } from './kinds.tsx';

/** The bin with every kind of work in it. Its parent draws it again when saved work changes. */
export function WholeBin({ justDeleted }: { readonly justDeleted?: string }): JSX.Element {
  const items = binContents(savedWork, SITE_PREFIX);
  const [titles, setTitles] = useState<ReadonlyMap<string, string>>(new Map());
  const origins = JSON.stringify([...new Set(items.map(({ origin }) => origin))]);
  useEffect(() => void titlesOfFigures(JSON.parse(origins) as []).then(setTitles), [origins]);
  const faceOf = (record: string, origin: string): Face => faceOfAny(record, origin, titles);

  const [back, setBack] = useState<{ title: string; href?: string }>();
  function bringBack(item: BinItem): void {
    const { title } = faceOf(savedWork.read(item.key) ?? '', item.origin);
    setBack({ title, href: bringBackAny(item) });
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
      <p class="hint" role="status">
        {back && `“${back.title}” is back. `}
        {back?.href && <a href={back.href}>Go to it</a>}
      </p>
    </section>
  );
}
