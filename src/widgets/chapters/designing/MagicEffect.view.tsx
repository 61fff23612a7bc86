import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted, strong } from '../../../lib/narration/words/numbers.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import { Board } from '../../kit/board/Board.tsx';
import { overlayView, SwapLayer } from '../../kit/board/SwapLayer.tsx';
import { LiveChart } from '../../kit/chart/LiveChart.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { presetNamed, presetOptions } from '../../kit/presets.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { percent } from './bins.ts';
import { loadMagicEffect } from './load-charts.ts';
import type { BarredShape } from './magic-bars.ts';
import './magic-effect.css';

interface Props {
  readonly shapes: readonly BarredShape[];
  /** The shape whose chart is drawn at build time, with its first bar chosen. */
  readonly drawn: string;
}

interface State {
  readonly chosen: string;
  readonly bar: number;
}

/** How the chance of a unique solution goes with the number of magic blocks, and a case of each. */
export default function MagicEffect({
  shapes,
  drawn,
  state: { chosen, bar },
  update,
  children,
}: ViewProps<Props, State>): JSX.Element {
  const { bars } = presetNamed(shapes, chosen);
  const { puzzle, solutions, magicRuns, share } = bars[bar];
  const [first, second = first] = solutions;
  const chart = useMemo(() => ({ bars, chosen: bars[bar] }), [bars, bar]);
  const blocks =
    magicRuns.length === 0 ? 'no magic block' : counted(magicRuns.length, 'magic block');
  const odds = share === 0 ? 'not one fill is' : say`${strong(percent(share))} of fills are`;
  const example =
    second === first ? 'like this one' : 'and here the yellow cells can go either way';

  /** A bar may be too short to hit, so a press anywhere in its row chooses it. */
  function chooseBar({ target, clientY }: MouseEvent): void {
    const drawnBars = (target as Element).closest('svg.chart')?.querySelectorAll('rect') ?? [];
    const misses = [...drawnBars]
      .map((each) => each.getBoundingClientRect())
      .map(({ y, height }) => Math.abs(y + height / 2 - clientY));
    if (misses.length === bars.length) update({ bar: misses.indexOf(Math.min(...misses)) });
  }

  return (
    <Figure
      top={
        <Choice
          label="Shape"
          options={presetOptions(shapes)}
          value={chosen}
          onChange={(next) => update({ chosen: next, bar: 0 })}
        />
      }
      picture={
        <div class="magic-effect" role="presentation" onClick={chooseBar}>
          <LiveChart
            data={chosen === drawn && bar === 0 ? undefined : chart}
            load={loadMagicEffect}
          >
            {children}
          </LiveChart>
          <Board
            puzzle={puzzle}
            view={{ ...overlayView([first, second]), groups: magicRuns }}
            pencil
          >
            <SwapLayer puzzle={puzzle} solutions={[first, second]} />
          </Board>
        </div>
      }
      controls={
        <Slider
          label="Magic blocks"
          value={bar}
          least={0}
          most={bars.length - 1}
          valueText={blocks}
          onChange={(next) => update({ bar: next })}
        />
      }
      words={<Saying title={blocks} sentence={say`With ${blocks}, ${odds} unique, ${example}.`} />}
    />
  );
}
