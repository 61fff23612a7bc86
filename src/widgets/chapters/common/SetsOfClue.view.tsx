import type { JSX } from 'preact';
import { range, type Clue } from '../../../lib/digits/clue.ts';
import { clueName, describeWays } from '../../../lib/narration/words/clues.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import { Covered } from '../../kit/figure/Covered.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { ClueLine } from './ClueLine.tsx';
import { OneSentence } from './OneSentence.tsx';
import { Sheets } from './Sheets.tsx';
import { SizedTile } from './SizedTile.tsx';
import { SumHill, type HillSheet } from './SumHill.tsx';
import './sets-of-clue.css';

const SHEETS: readonly HillSheet[] = [
  { name: 'wide', width: 960, height: 410, ground: 254, shelfTop: 302, largestTile: 50 },
  { name: 'tall', width: 340, height: 290, ground: 158, shelfTop: 196, largestTile: 36 },
];

/** The clue as an addition with its digits left blank. */
function BlankSum({
  sheet,
  clue,
}: {
  readonly sheet: HillSheet;
  readonly clue: Clue;
}): JSX.Element {
  const pitch = Math.min(sheet.largestTile * 3, sheet.width / (clue.length + 1));
  const side = pitch * 0.62;
  const xOf = (place: number): number => sheet.width / 2 + (place - clue.length / 2) * pitch;
  const y = sheet.height / 2;
  return (
    <>
      {range(0, clue.length).map((place) => (
        <g key={place}>
          <SizedTile
            {...(place < clue.length
              ? { digit: '?', look: 'gone' }
              : { digit: clue.sum, look: 'solid' })}
            {...{ x: xOf(place), y, width: side, height: side }}
          />
          {place > 0 && (
            <text x={xOf(place - 0.5)} y={y} style={{ fontSize: `${Math.max(13, side / 2)}px` }}>
              {place < clue.length ? '+' : '='}
            </text>
          )}
        </g>
      ))}
    </>
  );
}

export interface SetsState extends Clue {
  readonly isCovered: boolean;
}

/** The hill of one length's sums, and the sets that answer the chosen one. */
export default function SetsOfClue({
  state: { sum, length, isCovered },
  update,
}: ViewProps<Clue, SetsState>): JSX.Element {
  const clue = { sum, length };
  return (
    <Figure
      class="ways sum-figure"
      picture={
        <Sheets
          sheets={SHEETS}
          label={`The sets of ${clueName(clue)}`}
          draw={(sheet) =>
            isCovered ? (
              <BlankSum sheet={sheet} clue={clue} />
            ) : (
              <SumHill sheet={sheet} clue={clue} onSum={(next) => update({ sum: next })} />
            )
          }
        />
      }
      words={
        isCovered ? (
          <Covered
            question={`In how many ways can ${counted(length, 'different digit')} make ${sum}?`}
            onReveal={() => update({ isCovered: false })}
          />
        ) : (
          <OneSentence sentence={describeWays(clue)} />
        )
      }
      controls={<ClueLine clue={clue} onChange={update} />}
    />
  );
}
