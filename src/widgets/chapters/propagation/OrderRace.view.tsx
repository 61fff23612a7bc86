import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { countCandidates } from '../../../lib/propagate/candidates.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Race } from '../../../lib/studies/propagation/order-race.ts';
import { Board } from '../../kit/board/Board.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { Predict, type Prediction, type PredictionState } from '../../kit/figure/Predict.tsx';
import { prefersNoMotion } from '../../kit/motion/preferences.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { Levels } from './Levels.tsx';
import { RaceChart } from './RaceChart.tsx';
import './order-race.css';

/** Milliseconds to a revision. */
const BEAT = 180;

interface Props extends Prediction, Race {
  readonly puzzle: Puzzle;
  /** The revision at which the race waits for an answer. */
  readonly pause: number;
}

/** Two people revise one puzzle in different orders. The race goes on once the reader has predicted it. */
export default function OrderRace({
  puzzle,
  clever,
  random,
  others,
  pause,
  question,
  answers,
  state: { chosen },
  update,
}: ViewProps<Props, PredictionState>): JSX.Element {
  const last = Math.max(...[clever, random, ...others].map(({ length }) => length - 1));
  const goal = chosen === null ? pause : last;
  const [now, setNow] = useState(goal);
  useEffect(() => {
    if (now >= goal || prefersNoMotion()) return setNow(goal);
    const timer = setTimeout(() => setNow(now + 1), BEAT);
    return () => clearTimeout(timer);
  }, [now, goal]);

  const racers = Object.entries({ clever, random }).map(([name, route]) => ({
    name,
    route,
    counts: route.map(({ candidates }) => countCandidates(candidates)),
    at: Math.min(now, route.length - 1),
  }));
  return (
    <Figure
      class="order-race levels-only"
      picture={
        <>
          {racers.map(({ name, route, counts, at }) => (
            <div key={name} class={`racer ${name}`}>
              <p>
                <b>{name}</b> {counts[at]} left
              </p>
              <Board
                puzzle={puzzle}
                view={at < now ? { candidates: route[at].candidates } : route[at]}
              >
                <Levels puzzle={puzzle} candidates={route[at].candidates} />
              </Board>
            </div>
          ))}
          <RaceChart
            racers={racers}
            others={chosen === null ? [] : others}
            now={now}
            last={last}
            beat={BEAT}
          />
        </>
      }
      words={
        <Predict
          question={question}
          answers={answers}
          chosen={chosen}
          onChoose={(answer) => update({ chosen: answer })}
        />
      }
    />
  );
}
