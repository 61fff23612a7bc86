import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from '../classes.ts';
import { ScrollBox } from '../controls/ScrollBox.tsx';
import { Switch } from '../controls/Switch.tsx';
import { useFields } from '../state/host.ts';
import type { Listing } from './listing.ts';
import './source.css';

export interface SourceState {
  readonly showsSource: boolean;
}

interface Props<Mark extends string> {
  readonly listing: Listing<Mark>;
  /** The line that the step is at, or the lines that make one move together. */
  readonly lit: Mark | readonly Mark[] | undefined;
}

export interface WithSourceProps<Mark extends string> extends Props<Mark> {
  /** Puts the code away for a while, and leaves the switch on. */
  readonly isAway?: boolean;
  readonly children: ComponentChildren;
}

/** The code stays still while it can. `scrollIntoView` would move the page too. */
function showLitLines(box: HTMLElement): void {
  const lines = [...box.querySelectorAll<HTMLElement>('.lit')];
  const last = lines.at(-1);
  if (!last) return;
  const [top, bottom] = [lines[0].offsetTop, last.offsetTop + last.offsetHeight];
  if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight)
    box.scrollTop = (top + bottom - box.clientHeight) / 2;
}

function SourcePane<Mark extends string>({ listing, lit }: Props<Mark>): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const litMarks = typeof lit === 'string' ? [lit] : (lit ?? []);
  const litLines = litMarks.map((mark) => listing.marks[mark]);
  const [firstLit] = litLines;
  useLayoutEffect(() => {
    const outer = box.current as HTMLElement;
    showLitLines(outer);
    // Present gives the box its height only after it is drawn.
    const watcher = new ResizeObserver(() => showLitLines(outer));
    watcher.observe(outer);
    return () => watcher.disconnect();
  }, [listing, firstLit]);
  return (
    <div class="source-pane">
      <ScrollBox label={`The code, from ${listing.file}`} boxRef={box}>
        <pre translate={false}>
          {listing.lines.map((line, index) => (
            <code
              key={index}
              class={classes(litLines.includes(index) && 'lit')}
              aria-current={index === firstLit ? 'step' : undefined}
              style={{ '--indent': line.length - line.trimStart().length }}
            >
              {`${line.trimStart()}\n`}
            </code>
          ))}
        </pre>
      </ScrollBox>
      <p>{`src/lib/${listing.file}${listing.isAbridged ? ', abridged' : ''}`}</p>
    </div>
  );
}

/** A figure's picture, with the real code beside it while the state's `showsSource` is on. */
export function WithSource<Mark extends string>({
  children,
  isAway,
  ...pane
}: WithSourceProps<Mark>): JSX.Element {
  const { showsSource } = useFields<SourceState>().state;
  if (!showsSource) return <>{children}</>;
  return (
    <div class={isAway ? 'source-away' : 'with-source'}>
      <div class="sourced-picture">{children}</div>
      {!isAway && <SourcePane {...pane} />}
    </div>
  );
}

/** For the `more` slot. */
export function SourceSwitch(): JSX.Element {
  const { state, update } = useFields<SourceState>();
  return (
    <Switch
      label="Show the code"
      isOn={state.showsSource}
      onChange={(showsSource) => update({ showsSource })}
    />
  );
}
