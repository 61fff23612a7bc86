import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import {
  isBlanking,
  startsLesson,
  wayAfterClick,
  wayOf,
} from '../../src/widgets/kit/stage/keys.ts';

function pressed(key, code, markup = '<div></div>', held = {}) {
  const element = parseHTML(`<html><body>${markup}</body></html>`).document.body.firstChild;
  const isText = element.matches('textarea, [type=text]');
  const target = { closest: (selector) => element.closest(selector), matches: () => isText };
  return { key, code, target, ...held };
}

test('a clicker’s keys are known by position, in any layout', () => {
  expect(isBlanking(pressed('и', 'KeyB'))).toBe(true);
  expect(isBlanking(pressed(':', 'Period'))).toBe(true);
  expect(wayOf(pressed('Unidentified', 'PageDown'))).toBe('forward');
  expect(wayOf(pressed('\u3000', 'Space'))).toBe('forward');
  expect(startsLesson(pressed('Unidentified', 'F5'))).toBe(true);
});

test('and by meaning, at any position', () => {
  expect(isBlanking(pressed('b', 'KeyN'))).toBe(true);
  expect(wayOf(pressed('PageUp', 'Numpad9'))).toBe('back');
  expect(wayOf(pressed('9', 'Numpad9'))).toBeUndefined();
});

test.each([
  ['<button></button>', ' ', 'forward'],
  ['<summary></summary>', ' ', 'forward'],
  ['<input type="radio">', 'ArrowRight', 'forward'],
  ['<input type="range">', 'ArrowLeft', 'back'],
  ['<input type="range">', 'ArrowUp', undefined],
  ['<input type="text">', ' ', undefined],
  ['<textarea></textarea>', 'ArrowRight', undefined],
])('%s keeps “%s” when tabbed to, and after a click that gives %s', (markup, key, way) => {
  expect(wayOf(pressed(key, '', markup))).toBeUndefined();
  expect(wayAfterClick(pressed(key, '', markup))).toBe(way);
});

test('Ctrl+F5 still reloads, and Page Down still moves through long notes', () => {
  expect(startsLesson(pressed('F5', 'F5', undefined, { ctrlKey: true }))).toBe(false);
  expect(startsLesson(pressed('PageDown', 'PageDown', '<textarea></textarea>'))).toBe(false);
  expect(startsLesson(pressed('F5', 'F5', '<textarea></textarea>'))).toBe(true);
});
