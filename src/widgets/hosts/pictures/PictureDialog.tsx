import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '../../kit/controls/Button.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Dialog } from '../../kit/controls/Dialog.tsx';
import { download, fileName } from '../../kit/download.ts';
import { pngFile, svgFile } from './files.ts';
import type { Palette } from './paint.ts';
import type { Picture } from './take.ts';
import './picture-dialog.css';

const PALETTES = [
  ['colour', 'Colour'],
  ['black-and-white', 'Black and white'],
] as const;

interface Props {
  readonly title: string;
  readonly pictures: Record<Palette, readonly Picture[]>;
  readonly font: string;
  readonly onClose: () => void;
}

export function PictureDialog({ title, pictures, font, onClose }: Props): JSX.Element {
  const [palette, setPalette] = useState<Palette>('colour');
  const [chosen, setChosen] = useState(0);
  const [hasFailed, setFailed] = useState(false);
  const shown = pictures[palette];
  const files = useMemo(() => shown.map((picture) => svgFile(picture, font)), [shown, font]);
  const urls = useMemo(() => files.map((file) => URL.createObjectURL(file)), [files]);
  useEffect(() => () => urls.forEach((url) => URL.revokeObjectURL(url)), [urls]);

  const details = [
    ...(shown.length > 1 ? [shown[chosen].name] : []),
    ...(palette === 'colour' ? [] : ['black and white']),
  ];
  const named = (ending: string): string => fileName(title, ending, details);
  function savePng(): void {
    setFailed(false);
    pngFile(urls[chosen], shown[chosen]).then(
      (file) => download(file, named('png')),
      () => setFailed(true),
    );
  }

  return (
    <Dialog title="Download a picture" isOpen onClose={onClose}>
      {shown.length === 0 ? (
        <p>There is no board or chart on show here.</p>
      ) : (
        <>
          <div class="picture-previews">
            {shown.map((picture, index) => (
              <label key={index}>
                <img src={urls[index]} alt={picture.description} />
                {shown.length > 1 && (
                  <span>
                    <input
                      type="radio"
                      name="picture"
                      checked={index === chosen}
                      onChange={() => setChosen(index)}
                    />
                    {picture.name}
                  </span>
                )}
              </label>
            ))}
          </div>
          <div class="picture-actions">
            <Choice label="Ink" options={PALETTES} value={palette} onChange={setPalette} />
            <div class="button-row">
              <Button onPress={() => download(files[chosen], named('svg'))}>Download SVG</Button>
              <Button onPress={savePng}>Download PNG</Button>
            </div>
          </div>
          {hasFailed && (
            <p class="problem" role="alert">
              This browser could not make the PNG. Download the SVG instead.
            </p>
          )}
        </>
      )}
    </Dialog>
  );
}
