import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { packed, type BuiltFigure, type Setup } from '../kit/catalogue/entry.ts';
import { Dialog } from '../kit/controls/Dialog.tsx';
import { encodeLink } from '../kit/link/codec.ts';
import { CopyField } from '../kit/link/CopyField.tsx';
import { addressWith } from '../kit/page/fragment.ts';
import { QrCode } from '../kit/link/QrCode.tsx';
import { EmbedCode } from './EmbedCode.tsx';
import './link-dialog.css';

interface Props {
  readonly built: BuiltFigure;
  readonly setup: Setup;
  readonly isOpen: boolean;
  readonly onClose: () => void;
}

export function LinkDialog({
  built: { key, title, version, unshared },
  setup,
  isOpen,
  onClose,
}: Props): JSX.Element {
  const [made, setMade] = useState<{ setup: Setup; link: string; embed: string }>();
  const [isEmbedding, setEmbedding] = useState(false);
  useEffect(() => {
    if (!isOpen) return;
    const changes = packed(setup, unshared);
    void encodeLink(changes, version).then((value) => {
      // With no state to check, an embed loads less.
      const state = Object.keys(changes).length > 0 ? `=${value}` : '';
      const embed = new URL(`embed.html#${key}${state}`, location.href).href;
      setMade({ setup, link: addressWith(key.split('/')[1], value), embed });
    });
  }, [key, version, unshared, setup, isOpen]);
  return (
    <Dialog title="Link to this figure" isOpen={isOpen} onClose={onClose}>
      {isOpen && made?.setup === setup && (
        <>
          <section>
            <CopyField label="It opens with these clues, settings and step" value={made.link} />
            <QrCode text={made.link} />
          </section>
          <section>
            <details
              class="embed-offer"
              open={isEmbedding}
              onToggle={(event) => setEmbedding(event.currentTarget.open)}
            >
              <summary>Embed in your own page</summary>
              {isEmbedding && <EmbedCode title={title} address={made.embed} />}
            </details>
          </section>
        </>
      )}
    </Dialog>
  );
}
