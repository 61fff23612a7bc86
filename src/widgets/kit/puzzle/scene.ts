import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { BoardView } from '../board/Board.tsx';
import type { Subject } from '../model/question.ts';
import { moves } from '../motion/move.ts';
import { useHost } from '../state/host.ts';
import type { Tweaks } from '../tweak/useClueEditor.ts';
import { useWaveOnShow, useWaveStepper, type WaveOnShow } from '../wave/useWave.tsx';
import { isWorthAsking, useQuestion, type Questioning } from '../why/useQuestion.tsx';

export interface SceneOptions {
  readonly tweaks: Tweaks;
  /** The figure's own picture on the board. */
  readonly view?: BoardView;
  /** What Why? asks about, where that picture comes of reasoning. Otherwise it asks how the wave ended. */
  readonly deduced?: Pick<Subject, 'view' | 'assumptions'>;
  /** Keeps the wave's last picture. Otherwise the figure's own follows it. */
  readonly restsOnWave?: boolean;
  /** The figure's own stepper. The wave's takes its place. */
  readonly stepper?: JSX.Element;
}

/** Which of the figure's own picture, the wave and the question is on show. */
export interface Scene extends SceneOptions, Questioning {
  /** Undefined while the figure's own picture is. */
  readonly wave: WaveOnShow | undefined;
  /** Whether a wave is due, and has yet to be worked out. */
  readonly isComing: boolean;
  readonly waveStepper: JSX.Element;
}

export function useSceneOf(options: SceneOptions): Scene {
  const { tweaks, deduced, restsOnWave, stepper } = options;
  const { puzzle, strength, phase, script, verdict } = tweaks;
  const isWaving = phase.kind !== 'story' && (phase.kind !== 'result' || Boolean(restsOnWave));
  const onShow = useWaveOnShow(tweaks);
  const wave = isWaving ? onShow : undefined;
  const isComing = isWaving && tweaks.isScriptComing;

  const [waveStepper, move] = useWaveStepper(tweaks);
  const { steps } = useHost();
  if (stepper && phase.kind === 'stepping') moves.set(steps, move);

  function subject(): Subject | undefined {
    if (isComing || phase.kind === 'playing') return undefined;
    if (wave) return { puzzle, strength, view: wave.frame };
    if (deduced && isWorthAsking(puzzle, deduced.view)) return { puzzle, strength, ...deduced };
    const view = script?.ending?.(verdict).frame ?? deduced?.view;
    return view && { puzzle, strength, view };
  }
  const questioning = useQuestion(tweaks, subject());
  return { ...options, ...questioning, wave, isComing, waveStepper };
}

export const SceneContext = createContext<Scene | null>(null);

export function useScene(): Scene {
  const scene = useContext(SceneContext);
  if (!scene) throw new Error('This part must be drawn within a PuzzleFigure.');
  return scene;
}
