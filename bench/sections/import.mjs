// The cost of importing the fullest board, and of refusing the worst files.
import { projectPath } from '../support/lab.mjs';
import { figure, under } from '../support/table.mjs';

const IMPORT = [projectPath('bin/snake-board'), 'import'];

export const method =
  'CPU of the whole process, one run. A fault in the last jump shows only when all is parsed.';

/** Times the import of a text, and makes sure that it ends with the expected words. */
async function timeImport(lab, text, expected) {
  const command = ['sh', '-c', '"$@" 2>&1 >/dev/null || true', 'sh', ...IMPORT, lab.write('board', text)];
  const { output, cpu } = await lab.time(command);
  if (!output.includes(expected)) throw new Error(`import did not say "${expected}", but: ${output}`);
  return cpu;
}

/** Imports the fullest board, and refuses an alias bomb and that board with a fault. */
export async function measure(lab) {
  const jumps = Array.from({ length: 9999 }, (_, index) => ({ type: 'ladder', from: index + 1, to: 10_000 }));
  const fullest = JSON.stringify({ side: 100, jumps }, null, 2);
  const levels = Array.from(
    { length: 30 },
    (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]`,
  );
  const bomb = ['a0: &a0 [1, 2]', ...levels].join('\n');
  const faulty = fullest.replace('"from": 9999', '"from": "x"');
  return [
    figure('import 9999 jumps as indented JSON', await timeImport(lab, fullest, '9999 ladders'), 'ms'),
    under(500, 'import, refuse an alias bomb', await timeImport(lab, bomb, 'aliases'), 'ms'),
    figure(
      'import, refuse that JSON for its last jump',
      await timeImport(lab, faulty, 'not an integer'),
      'ms',
    ),
  ];
}
