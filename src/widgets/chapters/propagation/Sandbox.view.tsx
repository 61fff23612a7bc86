import type { JSX } from 'preact';
import { useCallback, useMemo, useState } from 'preact/hooks';
import { STRENGTHS, type Strength } from '../../../lib/propagate/strength.ts';
import { tracePropagation } from '../../../lib/propagate/trace.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import {
  propagationStory,
  type Pace,
} from '../../../lib/narration/story/propagation/propagation-story.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { REPLACING } from '../../kit/state/history.ts';
import { useHost, type ViewProps } from '../../kit/state/host.ts';
import { kindOfTyping } from '../../kit/state/typing.ts';
import { StoryFigure, useStoryPuzzle, type StoryState } from '../../kit/puzzle/StoryFigure.tsx';
import { classes } from '../../kit/classes.ts';
import { lazyPart, useLazy } from '../../kit/lazy.tsx';
import { LevelKey } from './LevelKey.tsx';
import { SceneLevels } from './Levels.tsx';
import './sandbox.css';

const loadParser = (): Promise<typeof import('./paste/SandboxPaste.tsx')> =>
  import('./paste/SandboxPaste.tsx');
const SandboxPaste = lazyPart(loadParser, 'SandboxPaste');

export interface SandboxState extends StoryState {
  /** The reader's puzzle in the text format, which is compact, and is checked when a link is opened. */
  readonly pasted: string | null;
  /** What is in the box, loaded or not. Null until the reader types. */
  readonly typed: string | null;
  readonly strength: Strength;
  readonly pace: Pace;
}

/** Beyond this many cells a side, candidates are too small to read without zooming. */
const LARGEST_WRITTEN_OUT = 6;
const AFRESH = { edits: [], step: 0 };

interface Props {
  readonly puzzle: Puzzle;
  /** The same puzzle in the text format, which the box starts with. */
  readonly text: string;
  /** The round that it opens on. */
  readonly opening: number;
}

/** Propagation on any puzzle that the reader pastes. */
export default function Sandbox({
  puzzle: sample,
  text,
  state,
  update,
  act,
}: ViewProps<Props, SandboxState>): JSX.Element {
  const { pasted, typed, edits, strength, pace } = state;
  // A host that supplies the reader's puzzle has its own way to open one.
  const { isReaders } = useHost();
  const reader = useLazy(loadParser, pasted !== null);
  const puzzle = useMemo(
    () => (pasted !== null && typeof reader === 'object' ? reader.showable(pasted) : sample),
    [pasted, reader, sample],
  );
  const [isAsked, setAsked] = useState(false);
  const hasBox = isAsked || (typed ?? pasted) !== null;
  const tweaks = useStoryPuzzle({
    original: puzzle,
    strength,
    isReaders: puzzle !== sample,
    isWaiting: pasted !== null && puzzle === sample,
  });
  const tell = useCallback(
    (edited: Puzzle) => propagationStory(edited, tracePropagation(edited, { strength }), pace),
    [strength, pace],
  );

  /** The puzzle that is on show already keeps its changed clues. */
  function load(next: string): void {
    if (next === (pasted ?? text)) return;
    const isLosing = pasted !== null || edits.length > 0;
    act({ ...AFRESH, pasted: next }, isLosing ? REPLACING : undefined);
  }

  const isLarge = Math.max(puzzle.rows, puzzle.cols) > LARGEST_WRITTEN_OUT;
  return (
    <StoryFigure
      class={classes('sandbox keyed', isLarge && pace === 'round' && 'levels-only')}
      tweaks={tweaks}
      tell={tell}
      zooms
      board={{ fleeting: pace === 'round', children: <SceneLevels /> }}
      beat={pace === 'round' ? 700 : 900}
      more={
        <>
          <Choice
            label="Strength"
            options={STRENGTHS.map((each) => [each, each])}
            value={strength}
            onChange={(next) =>
              update({ strength: next, step: state.step === 0 ? 0 : 'end', wave: state.wave })
            }
          />
          <Choice<Pace>
            label="Step by"
            options={[
              ['round', 'round'],
              ['strike', 'run'],
            ]}
            value={pace}
            onChange={(next) => update({ pace: next, step: 0 })}
          />
          {!isReaders && !hasBox && <Button onPress={() => setAsked(true)}>Paste a puzzle</Button>}
        </>
      }
      notice={
        !isReaders &&
        hasBox && (
          <SandboxPaste
            takesFocus={isAsked}
            sample={text}
            text={typed ?? pasted ?? text}
            pasted={pasted}
            edits={edits}
            onText={(next) => act({ typed: next }, kindOfTyping(typed ?? '', next))}
            onPuzzle={load}
            onSample={() => {
              setAsked(true);
              act({ ...AFRESH, pasted: null, typed: null }, REPLACING);
            }}
          />
        )
      }
      picture={(board, { candidates }) => (
        <>
          {board}
          <LevelKey candidates={candidates} />
        </>
      )}
    />
  );
}
