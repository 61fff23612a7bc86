import { afterEach, expect, test, vi } from 'vitest';
import { scriptOf } from '../../src/lib/narration/story/propagation/wave-story.ts';
import { findRun } from '../../src/lib/puzzle/lookup.ts';
import { clueEdit, digitEdit } from '../../src/widgets/kit/model/edits.ts';
import { PuzzleModel } from '../../src/widgets/kit/model/puzzle-model.ts';
import { scratchSession } from '../../src/widgets/kit/session/session.ts';
import { undone } from '../../src/widgets/kit/state/history.ts';
import { JOBS } from '../../src/widgets/kit/worker/jobs.ts';
import { bundled } from '../support/puzzles.ts';

const home = bundled('home');
const settled = () => new Promise((resolve) => setTimeout(resolve));

afterEach(() => vi.unstubAllGlobals());

/** A model on the home board, kept in step with a session as a host would. */
function modelled({ start = {}, around = {}, ...options } = {}) {
  const session = scratchSession({ edits: [], wave: null, why: null, step: 0, ...start });
  const client = {
    run({ name, input, onResult }) {
      let isWanted = true;
      queueMicrotask(() => isWanted && onResult(JOBS[name](input)));
      return () => (isWanted = false);
    },
  };
  const state = () => ({ ...session.value.now.start, ...session.value.now.changes });
  const { update, act } = session;
  const inputs = () => ({
    original: home,
    start: session.value.now.start,
    state: state(),
    update,
    act,
    ...options,
  });
  const model = new PuzzleModel(
    inputs(),
    {
      client,
      loadWaves: async () => ({ scriptOf }),
      nextPaint: async () => {},
      prefersNoMotion: () => false,
      ...around,
    },
    refresh,
  );
  const it = { session, state };
  function refresh() {
    it.live = model.receive(inputs());
    model.run();
  }
  session.watch(refresh);
  it.raise = async (name) => {
    const run = findRun(it.live.puzzle, name);
    it.live.edit(clueEdit(it.live.puzzle, run, it.live.puzzle.runs[run].clue + 1));
    await settled();
  };
  return it;
}

test('the verdict and the mends are found while the wave plays, and given when it lands', async () => {
  const it = modelled({ resetWithEdit: { step: 'end' } });
  expect(it.live.verdict.kind).toBe('one');
  await it.raise('11 across');
  expect(it.state()).toMatchObject({ step: 'end', wave: 'rest' });
  expect(it.live).toMatchObject({
    phase: { kind: 'playing' },
    verdict: undefined,
    answer: undefined,
  });
  expect(it.live.mends).toMatchObject({ phase: 'done', result: undefined });

  it.live.send('ended');
  expect(it.live.verdict.kind).toBe('none');
  expect(it.live.mends.result.found.length).toBeGreaterThan(0);
});

test('a press in mid-motion goes on from the beat on show', async () => {
  const it = modelled();
  await it.raise('11 across');
  it.live.send({ beat: 3 });
  expect(it.live.click(true)).toBe(true);
  expect(it.state().wave).toBe(4);
  expect(it.live.isAwaited).toBe(true);
  it.live.send({ step: it.live.script.lastStep });
  expect(it.live.verdict.kind).toBe('none');
});

test('the end of an earlier wave does not land a later one', async () => {
  const it = modelled();
  await it.raise('11 across');
  const earlier = it.live;
  await it.raise('9 down');
  earlier.send('ended');
  expect(it.live.phase.kind).toBe('playing');
  expect(it.live.script.wave.sources).toHaveLength(2);
});

test('Undo plays the wave of the edit that it comes back to', async () => {
  const it = modelled();
  await it.raise('11 across');
  await it.raise('9 down');
  it.live.send('ended');
  it.session.set(undone(it.session.value));
  await settled();
  expect(it.live.phase.kind).toBe('playing');
  expect(it.live.script.wave.sources).toHaveLength(1);
});

test('a return to the original goes back to the step that the figure opened on', async () => {
  const it = modelled({ start: { step: 2 }, resetWithEdit: { step: 'end' } });
  await it.raise('11 across');
  it.live.edit({ clues: home.runs.map(({ clue }) => clue), spot: null });
  expect(it.state()).toMatchObject({ step: 2, wave: null });
});

test('a question leaves the wave as it is, and any other move ends both', async () => {
  const it = modelled();
  await it.raise('11 across');
  it.live.send('ended');
  it.live.ask('contradiction');
  expect(it.state()).toMatchObject({ wave: 'rest', why: 'contradiction' });
  it.session.update({ step: 0 });
  expect(it.live.question).toBe('contradiction');
  it.session.update({ step: 2 });
  expect(it.live).toMatchObject({ phase: { kind: 'story' }, question: null });
});

test('a slide opens on the picture that a wave rests on, with no motion', async () => {
  const it = modelled({ start: { edits: [clueEdit(home, 0, 9)], wave: 'rest' }, isStaged: true });
  await settled();
  expect(it.live.phase.kind).toBe('result');
});

test.each([
  [true, 'held'],
  [false, 'story'],
])('edits stored with no wave, when staged is %s, open as %s', (isStaged, kind) => {
  const it = modelled({ start: { edits: [clueEdit(home, 0, 9)], wave: undefined }, isStaged });
  expect(it.live.phase.kind).toBe(kind);
});

test.each([
  [{ showsAnswer: true }, 'story'],
  [{ optsOut: { wave: 'It has no board.' } }, 'story'],
  [{}, 'playing'],
])('with %j, a changed digit leads to %s', async (options, kind) => {
  const it = modelled(options);
  const { answer } = it.live;
  const digit = [1, 2, 3, 4, 5, 6, 7, 8, 9].find((each) =>
    home.runs.every(
      ({ cells }) => !cells.includes(0) || cells.every((cell) => answer[cell] !== each),
    ),
  );
  it.live.edit(digitEdit(home, answer, 0, digit));
  await settled();
  expect(it.live.phase.kind).toBe(kind);
  expect(it.live.answer[0]).toBe(digit);
});

test('a wave whose code cannot be fetched holds nothing back, and comes with the network', async () => {
  const page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('removeEventListener', page.removeEventListener.bind(page));
  const loadWaves = vi
    .fn()
    .mockRejectedValueOnce(new Error('offline'))
    .mockResolvedValue({ scriptOf });
  const it = modelled({ around: { loadWaves } });
  await it.raise('11 across');
  expect(it.live).toMatchObject({ script: undefined, verdict: { kind: 'none' } });
  page.dispatchEvent(new Event('online'));
  await settled();
  expect(it.live.phase.kind).toBe('result');
});
