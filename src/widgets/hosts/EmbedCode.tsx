import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CopyField } from '../kit/link/CopyField.tsx';
import { HEIGHT_MESSAGE } from './embed-fit.ts';

/** Room for a figure's wide layout. */
const WIDTH = 800;
/** Serves until the figure has been measured. */
const USUAL_HEIGHT = 640;

interface Props {
  readonly title: string;
  readonly address: string;
}

function markupOf({ title, address }: Props, height: number): string {
  // An element of a template is inert: it loads nothing, and no security policy judges it.
  const frame = document.createElement('template').content.ownerDocument.createElement('iframe');
  const attributes = {
    src: address,
    title: `Cross Sums: ${title}`,
    width: WIDTH,
    height,
    style: 'max-width: 100%; border: 0',
    loading: 'lazy',
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, `${value}`);
  return frame.outerHTML;
}

/** The `<iframe>` to copy. An unseen one finds the height, whatever the screen that it is copied on. */
export function EmbedCode(props: Props): JSX.Element {
  const trial = useRef<HTMLIFrameElement>(null);
  const [height, setHeight] = useState(USUAL_HEIGHT);
  useLayoutEffect(() => {
    function hear({ source, data }: MessageEvent<{ type: string; height: number }>): void {
      if (source === trial.current?.contentWindow && data.type === HEIGHT_MESSAGE)
        setHeight(data.height);
    }
    addEventListener('message', hear);
    return () => removeEventListener('message', hear);
  }, []);
  return (
    <>
      <CopyField label="Paste this into your page’s HTML" value={markupOf(props, height)} />
      <iframe
        ref={trial}
        src={props.address}
        title={props.title}
        width={WIDTH}
        height={height}
        style={{ position: 'fixed', top: 0, right: 0, border: 0, visibility: 'hidden' }}
      />
    </>
  );
}
