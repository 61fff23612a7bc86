import type { JSX } from 'preact';
import type { CoverFrame } from '../../../lib/narration/story/cover/cover-story.ts';
import { cellName, groupName } from '../../../lib/narration/words/names.ts';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import { capitalised, plainText, say } from '../../../lib/narration/words/sentence.ts';
import { braced } from '../../../lib/narration/words/tiles.ts';
import { classes } from '../../kit/classes.ts';
import { statusOf } from '../../kit/cover/option-status.ts';
import { OptionFace } from '../../kit/cover/OptionFace.tsx';
import { Words } from '../../kit/text/Words.tsx';
import { foremostOptions } from './excerpt.ts';
import type { Scene } from '../../../lib/narration/story/cover/tile-scene.ts';
import './options.css';

/** Enough for any run of three that has a clue. A longer row is cut down to the second figure. */
const [LONGEST_ROW, SHORTENED_ROW] = [56, 16];

function optionInWords({ puzzle, meanings, naming }: Scene, option: number): string {
  const colours = meanings[option].colourings.map(
    ({ group, set }) => `${plainText(groupName(puzzle, group))} ${braced(set)}`,
  );
  return `${plainText(capitalised(naming.option(option)))}, with ${colours.join(' and ')}`;
}

interface Props {
  readonly scene: Scene;
  readonly frame: CoverFrame;
  /** Only this cell's options. */
  readonly cell?: number;
  readonly onPress: (option: number) => void;
}

/** The options, in a row for each cell and then a row of absorbers for each run. */
export function OptionChips({ scene, frame, cell, onPress }: Props): JSX.Element {
  const { puzzle, meanings } = scene;
  const rows = new Map<string, number[]>();
  meanings.forEach((meaning, option) => {
    const key =
      meaning.kind === 'cell' ? `cell ${meaning.cell}` : `run ${meaning.colourings[0].group}`;
    if (cell !== undefined && key !== `cell ${cell}`) return;
    if (!rows.has(key)) rows.set(key, []);
    rows.get(key)?.push(option);
  });

  return (
    <div class="option-rows">
      {[...rows].map(([key, options]) => {
        const first = meanings[options[0]];
        const shown = foremostOptions(
          options,
          options.length > LONGEST_ROW ? SHORTENED_ROW : LONGEST_ROW,
          frame,
        );
        const title =
          first.kind === 'cell'
            ? capitalised(cellName(puzzle, first.cell))
            : say`Absorbers of ${groupName(puzzle, first.colourings[0].group)}`;
        return (
          <div key={key} class="option-row">
            <span>
              <Words sentence={title} />
            </span>
            <span class="option-chips">
              {shown.map((option) => {
                const status = statusOf(frame.standing, option);
                return (
                  <button
                    key={option}
                    type="button"
                    class={classes('option', status, option === frame.option && 'current')}
                    aria-label={`${optionInWords(scene, option)}: ${status.replace('-', ' ')}`}
                    onClick={() => onPress(option)}
                  >
                    <OptionFace puzzle={puzzle} meaning={meanings[option]} />
                  </button>
                );
              })}
              {shown.length < options.length && (
                <span class="hint left-off">
                  and {numeral(options.length - shown.length)} more, too many to draw
                </span>
              )}
            </span>
          </div>
        );
      })}
    </div>
  );
}
