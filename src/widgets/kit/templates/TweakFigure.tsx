import type { ComponentChildren, JSX } from 'preact';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import type { BoardView } from '../board/Board.tsx';
import { Viewport } from '../board/Viewport.tsx';
import type { Edits } from '../model/edits.ts';
import { TweakBoard, type TweakBoardProps } from '../tweak/TweakBoard.tsx';
import { TweakBar } from '../tweak/TweakBar.tsx';
import { useTweaks, type Tweaks } from '../tweak/useClueEditor.ts';
import { VerdictNotice } from '../tweak/VerdictNotice.tsx';
import { Figure } from '../figure/Figure.tsx';
import { useHost } from '../state/host.ts';
import { useStateResetBy } from '../useStateResetBy.ts';
import { waveAfterEdit, type WaveAt } from '../wave/state.ts';
import { useWave } from '../wave/useWave.ts';
import { useWaveCode } from '../wave/useWaveCode.ts';
import type { WhyState } from '../model/question.ts';
import { useWhy } from '../why/useWhy.tsx';
import { useEarlier } from './useEarlier.ts';

export interface TweakState {
  readonly edits: Edits;
}

interface Props {
  readonly puzzle: Puzzle;
  readonly view?: (tweaks: Tweaks) => BoardView;
  readonly side: (tweaks: Tweaks) => ComponentChildren;
  /** Further layers for the board. */
  readonly layers?: (tweaks: Tweaks) => ComponentChildren;
  /** For a board whose cells can be chosen too. */
  readonly board?: (tweaks: Tweaks) => Partial<TweakBoardProps>;
  readonly top?: ComponentChildren;
  readonly edits: Edits;
  /** The original's, worked out at build time. */
  readonly verdict?: Verdict;
  /** What the board itself shows of two solutions, so that the notice need not. */
  readonly overlay?: 'whole' | 'swaps only';
  readonly hint?: string;
  readonly class?: string;
}

/** A board with editable clues and a verdict, but no story of its own. */
export function TweakFigure({
  puzzle: original,
  view,
  side,
  layers,
  board,
  edits,
  verdict,
  overlay,
  hint,
  ...figure
}: Props): JSX.Element {
  const { isStaged, steps } = useHost();
  // An edit that the clicker brings waits to be let in, like one made by hand.
  const unseen = isStaged && !edits.at(-1)?.answer ? 'held' : null;
  const [at = unseen, setAt] = useStateResetBy<WaveAt, Edits>(edits);
  const tweaks = useTweaks({
    original,
    edits,
    verdict,
    // A changed digit takes its own clues along, so it has no news to spread.
    onEdits: (next) => setAt(next.at(-1)?.answer ? null : waveAfterEdit(isStaged), next),
  });
  const due = tweaks.isEdited ? at : null;
  const code = useWaveCode(due !== null || isStaged || tweaks.selected !== null);
  const waving = useWave(code, {
    puzzle: tweaks.puzzle,
    earlier: useEarlier(original, edits),
    verdict: tweaks.verdict,
    at: due,
    onAt: setAt,
    isStepless: true,
  });
  const isComing = due !== null && !code;
  const hidesVerdict = isStaged && (isComing || waving?.isAwaited);
  const shown = view?.(tweaks) ?? {};
  // Where the figure marks something of its own, that is the picture to come to rest on.
  const isMarked = Boolean(shown.groups?.length || shown.cells?.length);
  const wave = isMarked && at === 'rest' && !waving?.isPlaying ? undefined : waving;
  if (isStaged) steps.click = waving?.click;

  const told = !isMarked || at === 'held' ? wave : undefined;
  const [asked = {}, ask] = useStateResetBy<WhyState, string>(
    `${at} ${JSON.stringify(edits.at(-1))}`,
  );
  const why = useWhy(
    { puzzle: tweaks.puzzle, view: told?.frame ?? {} },
    { state: asked, update: ask },
  );
  const onShow =
    overlay === 'whole' && tweaks.answer ? candidatesOfAnswer(tweaks.answer) : undefined;
  return (
    <Figure
      {...figure}
      onKeyDown={why.onKeyDown}
      picture={
        <Viewport puzzle={original}>
          {why.board ?? (
            <TweakBoard
              tweaks={tweaks}
              view={wave?.view ?? shown}
              onShow={onShow}
              isAwaiting={isComing || wave?.isAwaited}
              pencil
              {...board?.(tweaks)}
            >
              {wave ? wave.layer : layers?.(tweaks)}
            </TweakBoard>
          )}
        </Viewport>
      }
      status={<TweakBar tweaks={tweaks} hint={hint} hidesVerdict={hidesVerdict} />}
      side={
        <>
          {why.words ?? side(hidesVerdict ? { ...tweaks, verdict: undefined } : tweaks)}
          {!why.words && told?.words}
          {why.button}
        </>
      }
      notice={
        !(overlay && tweaks.verdict?.kind === 'several') && (
          <VerdictNotice
            tweaks={tweaks}
            isAwaiting={isComing || told?.isAwaited}
            told={told?.frame.outcome}
          />
        )
      }
    />
  );
}
