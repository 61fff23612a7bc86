import { h } from 'preact';
import { fontRule } from './pictures/files.ts';
import { PictureDialog } from './pictures/PictureDialog.tsx';
import { settle, takePictures } from './pictures/take.ts';
import { ask } from './ask.ts';

/** Offers a figure's pictures, as they stand now, for download. It ends when the dialog shuts. */
export async function offerPictures(figure: Element, title: string): Promise<void> {
  // Without the font a picture is still right, in the viewer's own type.
  const [font] = await Promise.all([fontRule().catch(() => ''), settle(figure)]);
  const pictures = {
    colour: takePictures(figure, 'colour'),
    'black-and-white': takePictures(figure, 'black-and-white'),
  };
  await ask((onClose) => h(PictureDialog, { title, pictures, font, onClose }));
}
