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
  /** The line that the step is at. */
  readonly lit: Mark | undefined;
}

function SourcePane<Mark extends string>({ listing, lit }: Props<Mark>): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const litLine = lit && listing.marks[lit];
  useLayoutEffect(() => {
    const line = box.current?.querySelector<HTMLElement>('.lit');
    // `scrollIntoView` would move the page too.
    if (box.current && line)
      box.current.scrollTop = line.offsetTop + (line.offsetHeight - box.current.clientHeight) / 2;
  }, [litLine]);
  return (
    <div class="source-pane">
      <ScrollBox label={`The code, from ${listing.file}`} boxRef={box}>
        <pre translate={false}>
          {listing.lines.map((line, index) => (
            <code
              key={index}
              class={classes(index === litLine && 'lit')}
              aria-current={index === litLine ? 'step' : undefined}
              style={{ '--indent': line.length - line.trimStart().length }}
            >
              {`${line.trimStart()}\n`}
            </code>
          ))}
        </pre>
      </ScrollBox>
      <p>src/lib/{listing.file}</p>
    </div>
  );
}

/** A figure's picture, with the real code beside it while the state's `showsSource` is on. */
export function WithSource<Mark extends string>({
  children,
  ...pane
}: Props<Mark> & { readonly children: ComponentChildren }): JSX.Element {
  const { showsSource } = useFields<SourceState>().state;
  return (
    <div class={classes(showsSource && 'with-source')}>
      <div class="sourced-picture">{children}</div>
      {showsSource && <SourcePane {...pane} />}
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
