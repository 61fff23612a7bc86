import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { say } from '../../../lib/narration/words/sentence.ts';
import { classes } from '../../kit/classes.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { MoveButtons } from '../../kit/figure/MoveButtons.tsx';
import type { Listing } from '../../kit/source/listing.ts';
import { SourceSwitch, WithSource, type SourceState } from '../../kit/source/WithSource.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { sketchButton } from '../common/sketch-button.ts';
import { Sketch } from '../common/Sketch.tsx';
import { dance, isWhole, NAMES } from './list-presses.ts';
import { describePress, reading } from './list-words.ts';
import { ListLink, placeOf, RADIUS, TONES } from './ListLink.tsx';
import './linked-list.css';

/** The start is drawn at both ends, since the list is a circle. */
const END = NAMES.length;
const PLACES = [...NAMES.keys(), END];
const TURNS = ['1st', '2nd', '3rd', '4th'];
const [WIDTH, READINGS_Y] = [418, 226];

interface State extends SourceState {
  readonly presses: readonly number[];
}

/** A doubly linked list whose nodes the reader takes out and puts back, in any order. */
export default function LinkedList({
  listing,
  state: { presses },
  update,
  act,
}: ViewProps<{ readonly listing: Listing }, State>): JSX.Element {
  const state = dance(presses);
  const { ring, out } = state;
  const heads = useId();
  const isBroken = !isWhole(state);
  const readings = [`Forwards: ${reading(ring.next)}`, `Backwards: ${reading(ring.previous)}`];
  const last = presses.at(-1);
  const way = last !== undefined && (out.includes(last) ? 'out' : 'in');

  function node(place: number): JSX.Element {
    const name = NAMES[place % END];
    const isHead = place % END === 0;
    const turn = out.indexOf(place);
    return (
      <g
        key={place}
        class={classes('link-node', isHead && 'head', turn >= 0 && 'out')}
        style={{ transform: `translate(${placeOf(state, place).join('px, ')}px)` }}
        {...(!isHead &&
          sketchButton(turn >= 0 ? `Put ${name} back` : `Take ${name} out`, () =>
            act({ presses: [...presses, place] }),
          ))}
      >
        {!isHead && <circle class="reach" r={RADIUS + 8} />}
        <circle class="face" r={RADIUS} />
        <text>{name}</text>
        {turn >= 0 && out.length > 1 && (
          <text class="aside-text" y={RADIUS + 14}>
            {TURNS[turn]} out
          </text>
        )}
      </g>
    );
  }

  return (
    <Figure
      picture={
        <WithSource listing={listing} lit={way ? [`${way}Forwards`, `${way}Backwards`] : []}>
          <Sketch
            class="linked-list"
            width={WIDTH}
            height={READINGS_Y + 34}
            role="group"
            label="A linked list"
          >
            {TONES.map((tone) => (
              <marker
                key={tone}
                id={heads + tone}
                class={tone}
                viewBox="0 0 8 8"
                refX={6}
                refY={4}
                markerUnits="userSpaceOnUse"
                markerWidth={8}
                markerHeight={8}
                orient="auto"
              >
                <path d="M0 0L8 4L0 8z" />
              </marker>
            ))}
            {PLACES.map((place) => (
              <g key={place}>
                {place < END && (
                  <ListLink
                    {...{ state, heads }}
                    from={place}
                    to={ring.next[place] || END}
                    way={1}
                  />
                )}
                {place > 0 && (
                  <ListLink
                    {...{ state, heads }}
                    from={place}
                    to={ring.previous[place % END]}
                    way={-1}
                  />
                )}
              </g>
            ))}
            {PLACES.map(node)}
            <g class={classes('aside-text', isBroken && 'broken')} aria-hidden="true">
              {readings.map((line, row) => (
                <text key={row} x={WIDTH / 2} y={READINGS_Y + row * 21}>
                  {line}
                </text>
              ))}
            </g>
          </Sketch>
        </WithSource>
      }
      more={<SourceSwitch />}
      controls={
        <MoveButtons
          hasMoves={presses.length > 0}
          onDropLast={() => update({ presses: presses.slice(0, -1) })}
          onStartAgain={() => act({ presses: [] })}
        />
      }
      words={
        <>
          <Saying
            title={isBroken ? 'A broken list' : 'The links agree'}
            sentence={say`${describePress(presses)}`}
          />
          <p class="visually-hidden" aria-live="polite" aria-atomic="true">
            {readings.join('. ')}.
            {out.length > 1 &&
              ` Taken out in the order ${out.map((each) => NAMES[each]).join(', ')}.`}
          </p>
        </>
      }
    />
  );
}
