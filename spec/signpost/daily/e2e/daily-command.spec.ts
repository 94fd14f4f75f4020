import { projectPath } from '../../../e2e/support/files.ts';
import { localeNamed } from '../../../e2e/support/locale.ts';
import { run } from '../../../e2e/support/program.ts';

const generate = (args, env = {}) => run([projectPath('bin/signpost'), 'generate', ...args], { env });

const [MONDAY, MONDAYS_ID] = ['2026-12-28', '5x5:1edcf23fcdegaced10ghdagcacaag25a'];

describe('signpost generate --daily', () => {
  const places = {
    UTC0: () => ({ LC_ALL: 'C' }),
    'EAST-14': () => localeNamed('de_DE'),
    'WEST+12': () => ({ LC_ALL: null, LANG: 'C.UTF-8', LANGUAGE: 'ar' }),
  };
  for (const [TZ, language] of Object.entries(places)) {
    it(`gives the same puzzle in the time zone ${TZ} and its language`, async () => {
      const env = { TZ, ...language() };
      expect(await generate(['--daily', MONDAY], env)).toEqual({
        status: 0,
        stdout: `${MONDAYS_ID}\n`,
        stderr: '',
      });
    });
  }

  it('refuses a day that is not one, and options that the day decides', async () => {
    const daily = ['--daily', MONDAY];
    const refusals = [
      [['--daily', '2026-02-29'], "--daily cannot be '2026-02-29': the calendar has no such day"],
      [['--daily', '28.12.2026'], "--daily cannot be '28.12.2026': it must be YYYY-MM-DD"],
      [[...daily, '--size', '4x4'], '--size cannot go with --daily'],
      [[...daily, '--level', 'easy'], '--level cannot go with --daily'],
      [[...daily, '--free-ends'], '--free-ends cannot go with --daily'],
      [[...daily, '--seed', '0'], '--seed cannot go with --daily'],
      [[...daily, '--count', '0'], '--count cannot go with --daily'],
    ];
    for (const [args, complaint] of refusals) {
      expect(await generate(args)).toEqual({
        status: 2,
        stdout: '',
        stderr: jasmine.stringContaining(complaint),
      });
    }
  });

  it('is the only way to do without --size', async () => {
    const stderr = "signpost: --size needs a value (try 'signpost --help')\n";
    expect(await generate(['--level', 'hard'])).toEqual({ status: 2, stdout: '', stderr });
  });
});
