import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { CoverFrame } from '../../../lib/narration/story/cover/cover-story.ts';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import { plainText, say } from '../../../lib/narration/words/sentence.ts';
import { braced } from '../../../lib/narration/words/tiles.ts';
import type { Scene } from '../../../lib/narration/story/cover/tile-scene.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { ScrollBox } from '../../kit/controls/ScrollBox.tsx';
import { Matrix } from '../../kit/cover/Matrix.tsx';
import { OptionFace } from '../../kit/cover/OptionFace.tsx';
import { matrixExcerpt } from './excerpt.ts';
import { OptionChips } from './OptionChips.tsx';

interface Props {
  readonly scene: Scene;
  readonly frame: CoverFrame;
  readonly showsMatrix: boolean;
  readonly onToggleMatrix: () => void;
  readonly onPress: (option: number) => void;
  /** Controls to stand above the options. */
  readonly children: ComponentChildren;
}

/** Every option, as chips or as the full matrix. */
export function OptionList({
  scene,
  frame,
  showsMatrix,
  onToggleMatrix,
  onPress,
  children,
}: Props): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const { puzzle, problem, naming, meanings } = scene;
  const { chosen, blockedBy } = frame.standing;
  const excerpt = showsMatrix ? matrixExcerpt(problem, frame) : undefined;
  const ruledOut = blockedBy.filter(Boolean).length;

  useEffect(() => {
    // Only the list scrolls: scrollIntoView would move the page as well.
    const [box, chip] = [list.current, list.current?.querySelector<HTMLElement>('.current')];
    if (!box || !chip) return;
    const isHidden =
      chip.offsetTop < box.scrollTop ||
      chip.offsetTop + chip.offsetHeight > box.scrollTop + box.clientHeight;
    if (isHidden) box.scrollTop = chip.offsetTop - box.clientHeight / 2;
  }, [frame.option, showsMatrix]);

  return (
    <div class="options screen-only">
      <div class="option-list-head">
        {children}
        <p class="eyebrow">
          {numeral(problem.options.length)} options: {chosen.length} chosen, {numeral(ruledOut)}{' '}
          ruled out
        </p>
        <Button class="quiet" onPress={onToggleMatrix}>
          {showsMatrix ? 'Show as a list' : 'Show the full matrix'}
        </Button>
      </div>
      <p class="hint">
        Press an option to take it, or to ask why it is ruled out. A cell’s option shows its digit,
        then its colours. An absorber shows the tiles it takes, then its colour.
      </p>
      {excerpt && (
        <p class="hint left-off">
          The full matrix has {numeral(problem.options.length)} rows and{' '}
          {numeral(problem.primary.length + problem.secondary.length)} columns, too many to draw.
          Here are {excerpt.options.length} rows, with the latest choices among them, and the
          columns that they use.
        </p>
      )}
      <ScrollBox key={String(showsMatrix)} boxRef={list} label="Options">
        {showsMatrix ? (
          <Matrix
            class="dense"
            problem={problem}
            excerpt={excerpt}
            frame={frame}
            onPress={onPress}
            itemLabel={(item) => plainText(say`${naming.item(item)}`).replace(/^the /, '')}
            optionLabel={(option) => <OptionFace puzzle={puzzle} meaning={meanings[option]} />}
            colourLabel={(colour) => braced(Number(colour))}
          />
        ) : (
          <OptionChips scene={scene} frame={frame} onPress={onPress} />
        )}
      </ScrollBox>
    </div>
  );
}
