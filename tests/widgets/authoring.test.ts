import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

test('the board in the guide to authoring compiles where the guide puts it', () => {
  const [, section] = readFileSync('docs/authoring.md', 'utf8').split('## A board whose clues');
  const blocks = [...section.matchAll(/```tsx?\n\/\/ (\S+)\n(.*?)```/gs)];
  const files = new Map(blocks.map(([, path, code]) => [resolve(path), code]));
  expect(files.size).toBe(2);

  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => files.get(resolve(name)) ?? ts.sys.readFile(name);
  host.fileExists = (name) => files.has(resolve(name)) || ts.sys.fileExists(name);
  const program = ts.createProgram([...files.keys()], options, host);
  const problems = [...files.keys()].flatMap((name) =>
    ts.getPreEmitDiagnostics(program, program.getSourceFile(name)),
  );
  expect(ts.formatDiagnostics(problems, host)).toBe('');
});
