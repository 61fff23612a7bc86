import type { scriptOf, WaveScript } from '../../../lib/narration/story/propagation/wave-story.ts';
import type { Strength } from '../../../lib/propagate/strength.ts';
import type { Puzzle, Solution } from '../../../lib/puzzle/model.ts';
import { onNextChance } from '../next-chance.ts';
import type { Spot } from '../page/channel.ts';
import type { StepKind } from '../state/history.ts';
import type { Driven, OptOuts } from '../state/host.ts';
import type { SolverClient } from '../worker/client.ts';
import { lineageOf, puzzleAfter, withEdit, type Edit, type Edits, type Lineage } from './edits.ts';
import { Judge, type Judged, type Judgement } from './judge.ts';
import {
  next,
  openPhase,
  storedPhase,
  type Phase,
  type PhaseEvent,
  type Setting,
  type StoredPhase,
} from './phase.ts';
import type { Question } from './question.ts';
import { remembering } from './remembering.ts';
import type { PuzzleState } from './state.ts';

/** What a figure says of its puzzle. */
export interface PuzzleOptions extends Judged {
  readonly original: Puzzle;
  /** That of the figure's own propagation, if not exact. The wave and Why? keep to it. */
  readonly strength?: Strength;
  /** Other state to set in the same step for Undo as an edit. */
  readonly resetWithEdit?: object;
  /** For a picture of the answer. A changed digit takes its clues along, so there it has no news to spread. */
  readonly showsAnswer?: boolean;
  /** Where one path of digits carries the change, shows it handed from cell to cell, with no candidates. */
  readonly isRelayed?: boolean;
  /** A wave to play in place of the one that the edits set off. */
  readonly script?: WaveScript | 'coming' | 'none';
}

export interface PuzzleInputs extends PuzzleOptions, Driven<PuzzleState> {
  /** The figure's first state. A return to the original goes back to it, in the fields that edits reset. */
  readonly start?: object;
  readonly isStaged?: boolean;
  readonly optsOut?: OptOuts;
}

/** What the model needs of a page. */
export interface Surroundings {
  readonly client: SolverClient;
  readonly loadWaves: () => Promise<{ readonly scriptOf: typeof scriptOf }>;
  readonly nextPaint: () => Promise<void>;
  readonly prefersNoMotion: () => boolean;
}

/** A puzzle as it stands, and the moves that can be made on it. */
export interface LivePuzzle extends Judgement {
  readonly original: Puzzle;
  readonly puzzle: Puzzle;
  readonly edits: Edits;
  readonly isEdited: boolean;
  readonly isReaders: boolean;
  readonly lastEdited: Spot | null;
  readonly strength: Strength;
  /** A solution, whose digits the reader may change. */
  readonly answer: Solution | undefined;
  readonly phase: Phase;
  /** The wave from the edits in force, once it has been worked out. */
  readonly script: WaveScript | undefined;
  readonly isScriptComing: boolean;
  readonly isRelayed: boolean;
  /** Rises whenever a wave sets out, and is 0 until one has. */
  readonly showings: number;
  /** Whether the wave is yet to land. Until it has, there is no verdict, answer or mend. */
  readonly isAwaited: boolean;
  readonly question: Question | null;
  /** Returns the edits to come. */
  readonly edit: (edit: Edit, kind?: StepKind) => Edits;
  readonly send: (event: PhaseEvent) => void;
  /** A press of the clicker. False if the wave has no use for it. */
  readonly click: (isForward: boolean) => boolean;
  readonly ask: ((question: Question | null) => void) | undefined;
  /** Loads the worker ahead of an edit. */
  readonly warm: () => void;
}

/** What sets off a wave. Each is a new object, so that a late script cannot be taken for the next one's. */
interface Cause extends Lineage {
  readonly strength: Strength;
  readonly given: PuzzleOptions['script'];
}

/**
 * The one owner of an edit: its verdict, its mends, its wave and the open question. What must outlast the
 * page is in the state that it is given, and it writes there. `receive` is the only way in.
 */
export class PuzzleModel {
  readonly #around: Surroundings;
  readonly #onChange: () => void;
  readonly #judge: Judge;
  readonly #lineageOf = remembering(lineageOf);
  readonly #causeOf = remembering(
    (lineage: Lineage, strength: Strength, given: Cause['given']): Cause => ({
      ...lineage,
      strength,
      given,
    }),
  );
  #inputs: PuzzleInputs;
  #cause: Cause;
  #phase: Phase;
  #showings = 0;
  /** Its script is undefined while it is worked out, and null if the code for that could not be had. */
  #prepared: { readonly cause: Cause; readonly script?: WaveScript | null } | undefined;
  #stopRetrying: (() => void) | undefined;

  constructor(inputs: PuzzleInputs, around: Surroundings, onChange: () => void) {
    [this.#inputs, this.#around, this.#onChange] = [inputs, around, onChange];
    this.#judge = new Judge(around.client, onChange);
    this.#cause = this.#causeIn(inputs);
    // A slide or a handout opens on the picture, not on the motion.
    this.#phase = openPhase(this.#stored, true);
  }

  /** Takes the state as it now stands, whoever changed it. It starts no work: `run` does. */
  receive(inputs: PuzzleInputs): LivePuzzle {
    const before = this.#cause;
    [this.#inputs, this.#cause] = [inputs, this.#causeIn(inputs)];
    if (this.#cause !== before || this.#stored !== storedPhase(this.#phase))
      this.#enter(openPhase(this.#stored, this.#around.prefersNoMotion()));
    return this.#now();
  }

  /** Sends for whatever the last state received still lacks. */
  run(): void {
    this.#judge.run();
    const cause = this.#cause;
    if (this.#hasWave && cause.given === undefined && this.#prepared?.cause !== cause) {
      this.#prepared = { cause };
      void this.#prepare(cause);
    }
  }

  close(): void {
    this.#judge.stop();
    this.#stopRetrying?.();
    this.#around.client.close();
  }

  #causeIn({ original, state, strength = 'exact', script }: PuzzleInputs): Cause {
    return this.#causeOf(this.#lineageOf(original, state.edits), strength, script);
  }

  get #hasWave(): boolean {
    return this.#cause.puzzle !== this.#inputs.original || this.#cause.given !== undefined;
  }

  get #stored(): StoredPhase {
    const { state, isStaged, optsOut } = this.#inputs;
    if (!this.#hasWave || optsOut?.wave) return null;
    if (state.wave !== undefined) return state.wave;
    return isStaged && !this.#cause.edit?.answer ? 'held' : null;
  }

  /** Undefined while it is still to come, and null if there is none. */
  get #script(): WaveScript | null | undefined {
    const cause = this.#cause;
    if (typeof cause.given === 'string') return cause.given === 'none' ? null : undefined;
    if (cause.given) return cause.given;
    if (!this.#hasWave) return null;
    return this.#prepared?.cause === cause ? this.#prepared.script : undefined;
  }

  /** A wave with no beats has no motion, and one that could not be had must not keep the verdict back. */
  get #phaseOnShow(): Phase {
    const [phase, script] = [this.#phase, this.#script];
    if (script === null) return { kind: 'story' };
    return phase.kind === 'playing' && script?.wave.beats.length === 0 ? { kind: 'result' } : phase;
  }

  async #prepare(cause: Cause): Promise<void> {
    const { loadWaves, nextPaint } = this.#around;
    // The new clue is painted first, so that it never waits for its wave.
    if (this.#phase.kind === 'playing') await nextPaint();
    const waves = await loadWaves().catch(() => undefined);
    if (cause !== this.#cause) return;
    this.#prepared = { cause, script: waves?.scriptOf(cause) ?? null };
    if (!waves) {
      this.#phase = next(this.#phase, 'ended', this.#setting);
      this.#stopRetrying = onNextChance(() => void this.#prepare(cause));
    }
    this.#onChange();
  }

  get #setting(): Setting {
    return {
      isStaged: Boolean(this.#inputs.isStaged),
      isStill: this.#around.prefersNoMotion(),
      lastStep: this.#script?.lastStep ?? 0,
    };
  }

  #enter(phase: Phase): void {
    if (phase.kind === 'playing' && phase.step === 0) this.#showings++;
    this.#phase = phase;
  }

  readonly #send = (event: PhaseEvent): void => {
    this.#enter(next(this.#phaseOnShow, event, this.#setting));
    const wave = storedPhase(this.#phase);
    if (wave !== this.#stored) this.#inputs.update({ wave });
    this.#onChange();
  };

  readonly #click = (isForward: boolean): boolean => {
    const event = isForward ? 'forward' : 'back';
    if (next(this.#phaseOnShow, event, this.#setting).kind === 'story') return false;
    this.#send(event);
    return true;
  };

  readonly #edit = (edit: Edit, kind?: StepKind): Edits => {
    const { original, start = {}, state, act, resetWithEdit = {}, showsAnswer } = this.#inputs;
    const edits = withEdit(state.edits, edit);
    const isQuiet = (showsAnswer && edit.answer) || puzzleAfter(original, edit) === original;
    const wave = isQuiet ? null : storedPhase(next(this.#phase, 'edit', this.#setting));
    const restored = Object.entries(start).filter(
      ([field]) => !edit.spot && field in resetWithEdit,
    );
    act({ ...resetWithEdit, ...Object.fromEntries(restored), edits, wave }, kind);
    return edits;
  };

  #now(): LivePuzzle {
    const { original, state, update, isStaged, isReaders = false, optsOut } = this.#inputs;
    const { puzzle, edit, strength } = this.#cause;
    const [phase, script] = [this.#phaseOnShow, this.#script];
    const showings = this.#showings;
    const hasLanded =
      script &&
      (phase.kind === 'result' || (phase.kind === 'stepping' && phase.step >= script.lastStep));
    const isAwaited = phase.kind !== 'story' && !hasLanded;
    const { verdict, judging, mends } = this.#judge.judge(
      this.#lineageOf(original, state.edits),
      this.#inputs,
    );
    // A link to a step of a wave opens with its verdict, as nothing has been set in motion.
    const isLinkedStep = phase.kind === 'stepping' && showings === 0 && !isStaged;
    const found = isAwaited || verdict?.kind === 'none' ? undefined : verdict?.solutions.at(0);
    return {
      ...{ original, puzzle, isReaders, strength, phase, isAwaited, judging },
      edits: state.edits,
      isEdited: puzzle !== original,
      lastEdited: edit?.spot ?? null,
      verdict: isAwaited && !isLinkedStep ? undefined : verdict,
      answer: edit?.answer ?? found,
      mends: isAwaited ? { ...mends, result: undefined } : mends,
      script: script ?? undefined,
      isScriptComing: script === undefined,
      isRelayed: Boolean(this.#inputs.isRelayed),
      showings,
      question: state.why ?? null,
      edit: this.#edit,
      // The motion of one wave may end after the next has set out.
      send: (event) => void (showings === this.#showings && this.#send(event)),
      click: this.#click,
      ask: optsOut?.why ? undefined : (why) => update({ why }),
      warm: () => void this.#around.client.warm(),
    };
  }
}
