import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { STRENGTHS, type Strength } from '../../../lib/propagate/strength.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { strengthFrame } from '../../../lib/narration/story/propagation/strength-frame.ts';
import { capitalised, plainText } from '../../../lib/narration/words/sentence.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { focusOf, Viewport } from '../../kit/board/Viewport.tsx';
import { MarkRing } from '../../kit/board/MarkRing.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { presetNamed, presetOptions, type Preset } from '../../kit/presets.ts';
import { HostContext, useHost, type Host, type ViewProps } from '../../kit/state/host.ts';
import { Narration } from '../../kit/text/Narration.tsx';
import type { Edits } from '../../kit/model/edits.ts';
import { TweakBar } from '../../kit/tweak/TweakBar.tsx';
import { TweakBoard } from '../../kit/tweak/TweakBoard.tsx';
import { useTweaks, type Tweaks } from '../../kit/tweak/useClueEditor.ts';
import { VerdictNotice } from '../../kit/tweak/VerdictNotice.tsx';
import type { WhyState } from '../../kit/model/question.ts';
import { useWhy } from '../../kit/why/useWhy.tsx';
import './strengths.css';

interface PanelProps {
  readonly tweaks: Tweaks;
  readonly strength: Strength;
  readonly onUse: () => void;
}

function Panel({ tweaks, strength, onUse }: PanelProps): JSX.Element {
  const { puzzle, original } = tweaks;
  const frame = useMemo(() => strengthFrame(puzzle, strength), [puzzle, strength]);
  const { blindSpot } = frame;
  const why = useWhy({ puzzle, strength, view: frame });
  return (
    <div
      class="strength"
      role="presentation"
      onKeyDown={why.onKeyDown}
      onFocusCapture={onUse}
      onPointerDownCapture={onUse}
    >
      <div class="strength-head">
        <p class="strength-name">{plainText(capitalised(strength))}</p>
        {why.button}
      </div>
      <Viewport puzzle={original} follow={focusOf(puzzle, frame)}>
        {why.board ?? (
          <TweakBoard tweaks={tweaks} view={frame} cellActions={why.cellActions}>
            {blindSpot && (
              <MarkRing puzzle={puzzle} cell={blindSpot.cell} digit={blindSpot.digit} />
            )}
          </TweakBoard>
        )}
      </Viewport>
      {why.words ?? <Narration puzzle={puzzle} frame={frame} />}
    </div>
  );
}

interface Props {
  /** Each puzzle needs a stronger method than the one before. */
  readonly ladder: readonly (Preset & { readonly puzzle: Puzzle; readonly verdict?: Verdict })[];
}

interface State extends WhyState {
  /** The rule that `why` is asked of. */
  readonly asked: Strength;
  readonly rung: string;
  readonly edits: Edits;
}

/** The three strengths side by side, each at its fixpoint. */
export default function Strengths({
  ladder,
  state: { rung, edits, asked },
  act,
}: ViewProps<Props, State>): JSX.Element {
  const { puzzle: original, verdict } = presetNamed(ladder, rung);
  const tweaks = useTweaks({ original, edits, verdict });
  // The boards share their clues, but the editor opens only on the one in use.
  const [inUse, setInUse] = useState<Strength>(STRENGTHS[0]);
  const elsewhere: Tweaks = { ...tweaks, selected: null, handles: { current: null } };
  // Likewise they share the field `why`, but only the one that was asked sees it.
  const host = useHost();
  const hostOf = (strength: Strength): Host => ({
    ...host,
    state: strength === asked ? host.state : { ...host.state, why: null },
    update: (changes) => host.update({ ...changes, asked: strength }),
  });
  return (
    <Figure
      layout="stacked"
      top={
        ladder.length > 1 && (
          <Choice
            label="Puzzle"
            options={presetOptions(ladder)}
            value={rung}
            onChange={(next) => act({ rung: next, edits: [] })}
          />
        )
      }
      picture={
        <div class="strengths">
          {STRENGTHS.map((strength) => (
            <HostContext.Provider key={strength} value={hostOf(strength)}>
              <Panel
                tweaks={strength === inUse ? tweaks : elsewhere}
                strength={strength}
                onUse={() => setInUse(strength)}
              />
            </HostContext.Provider>
          ))}
        </div>
      }
      status={<TweakBar tweaks={tweaks} />}
      notice={<VerdictNotice tweaks={tweaks} />}
    />
  );
}
