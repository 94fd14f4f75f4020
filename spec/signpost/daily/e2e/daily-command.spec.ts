import { projectPath } from '../../../e2e/support/files.ts';
import { localeNamed } from '../../../e2e/support/locale.ts';
import { run } from '../../../e2e/support/program.ts';

const generate = (args, env = {}) => run([projectPath('bin/signpost'), 'generate', ...args], { env });

/** Players all over the world compare these, whatever their release: never change them. */
const WEEK = {
  '2026-12-28': '5x5:1edcf23fcdegaced10ghdagcacaag25a',
  '2026-12-29': '6x6:1cdfefgc9edabecebc19hfa10cbdeg16cf4g17ahgabaaa36a',
  '2026-12-30': '6x6:1dcfgffe24ccfaeebde8f20gcdabfgabehcg35cacca36a',
  '2026-12-31': '7x7:1dfddcgeddcffgeccafefhbcc24b33hafca3ceg43g27aa30accge7ga15cbhgg49a',
  '2027-01-01': '7x7:1ccdecfedbfdeegch31gdfdfa15bae4g26ggbaeceegaghcghac19bbghh49a',
  '2027-01-02': '8x8:1dcef40ffffecdddcb31gdec47c43ffeedbddhchg38b51dahchgfbccbgeahadfb15ccg36gbacag29hg64a',
  '2027-01-03':
    '9x9:1cfefegfdgedfcegeeeda71ca41effehcf7aegcf15eaedab76hcg14aae24ea59fgagggbc50ced68aggeb47aaaebb12ahcab31ch17aag81a',
};

describe('signpost generate --daily', () => {
  const places = {
    UTC0: () => ({ LC_ALL: 'C' }),
    'EAST-14': () => localeNamed('de_DE'),
    'WEST+12': () => ({ LC_ALL: null, LANG: 'C.UTF-8', LANGUAGE: 'ar' }),
  };
  for (const [TZ, language] of Object.entries(places)) {
    it(`gives the same week in the time zone ${TZ} and its language`, async () => {
      const env = { TZ, ...language() };
      for (const [day, id] of Object.entries(WEEK)) {
        expect(await generate(['--daily', day], env)).toEqual({ status: 0, stdout: `${id}\n`, stderr: '' });
      }
    });
  }

  it('refuses a day that is not one, and options that the day decides', async () => {
    const daily = ['--daily', '2026-12-28'];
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
