import type { JSX } from 'preact';
import type { CoverFrame } from '../../../lib/narration/story/cover/cover-story.ts';
import type { Scene } from '../../../lib/narration/story/cover/tile-scene.ts';
import { plainText, say } from '../../../lib/narration/words/sentence.ts';
import { braced } from '../../../lib/narration/words/tiles.ts';
import { Matrix } from '../../kit/cover/Matrix.tsx';
import { OptionFace } from '../../kit/cover/OptionFace.tsx';
import type { matrixExcerpt } from './excerpt.ts';

interface Props {
  readonly scene: Scene;
  readonly frame: CoverFrame;
  readonly excerpt: ReturnType<typeof matrixExcerpt>;
  readonly onPress: (option: number) => void;
}

export function TileMatrix({
  scene: { puzzle, problem, naming, meanings },
  frame,
  excerpt,
  onPress,
}: Props): JSX.Element {
  return (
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
  );
}
