import { useEffect, useRef, useState } from 'preact/hooks';
import { download } from '../../kit/download.ts';

/** The milliseconds of writing after which the page gets a turn. */
const SLICE = 20;

interface SlowDownload {
  readonly isWriting: boolean;
  readonly problem: string | null;
  /** Gives up any file that is still being written, as closing the dialog does. */
  readonly save: (write: () => Iterable<string>, name: string) => void;
}

/** Downloads a text that comes in pieces, without holding up the page. A short one is done within the press. */
export function useSlowDownload(): SlowDownload {
  const [isWriting, setIsWriting] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>();
  const cancel = (): void => clearTimeout(timer.current);
  useEffect(() => cancel, []);

  async function save(write: () => Iterable<string>, name: string): Promise<void> {
    cancel();
    setProblem(null);
    try {
      const parts: Blob[] = [];
      let [text, began] = ['', performance.now()];
      for (const piece of write()) {
        if (text && performance.now() - began > SLICE) {
          parts.push(new Blob([text]));
          setIsWriting(true);
          await new Promise((resume) => (timer.current = setTimeout(resume)));
          [text, began] = ['', performance.now()];
        }
        text += piece;
      }
      download(new Blob([...parts, text], { type: 'application/octet-stream' }), name);
    } catch (error) {
      setProblem((error as Error).message);
    }
    setIsWriting(false);
  }
  return { isWriting, problem, save: (write, name) => void save(write, name) };
}
