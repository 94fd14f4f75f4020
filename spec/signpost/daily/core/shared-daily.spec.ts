import { finish } from '../../../../src/common/core/task.ts';
import { asDaily } from '../../../../src/signpost/daily/core/shared-daily.ts';
import { resultLine } from '../../../../src/signpost/daily/view/daily-wording.ts';
import { formatId } from '../../../../src/signpost/puzzle/core/formats/game-id.ts';
import { formatLink } from '../../../../src/signpost/puzzle/core/formats/link.ts';
import { isPuzzleText } from '../../../../src/signpost/puzzle/core/formats/puzzle-text.ts';
import { NO_HELP } from '../../../../src/signpost/puzzle/core/help.ts';
import { firstOf, gamesInText } from '../../../../src/signpost/puzzle/platform/load-puzzles.ts';
import { dailyPuzzle } from '../../../../src/signpost/solver/core/daily.ts';

const DAY = '2026-03-11';
const { puzzle, level } = finish(dailyPuzzle(DAY));
const STANDING = { today: DAY, solved: new Set([DAY, '2026-03-10']), begun: new Set() };
const LINE = resultLine({ puzzle, level, daily: DAY, help: NO_HELP }, 247, STANDING);
const LINK = formatLink(puzzle);

/** Tells what a text opens, and whether it names the day. */
function read(text) {
  const { value, error } = firstOf(gamesInText(text));
  return value ? [formatId(value.record.puzzle), value.leftOut, value.days?.includes(DAY)] : error;
}

/** Gives the daily that a text opens as. */
function dayOf(text, today = '2027-01-01') {
  const { record, days } = firstOf(gamesInText(text)).value;
  return finish(asDaily(record, days, today)).daily;
}

describe('A shared line', () => {
  const opened = [formatId(puzzle), 0, true];

  for (const [name, text] of Object.entries({
    'as it is': LINE,
    'in quotation marks': `“${LINE}”.`,
    'in a reply': `On 2026-03-12, Ann wrote:\n> > ${LINE}\n\nbeat that`,
    'under a name and a time': `ann\n  09:12\n${LINE}`,
    'in a chat log': `[2026-03-12 09:12] ann: ${LINE}`,
    'as code': `\`${LINE}\``,
    'with the link in angle brackets': LINE.replace(LINK, `<${LINK}|${LINK}>`),
    'with a Markdown link': LINE.replace(LINK, `[${LINK.slice(0, 80)}…](${LINK})`),
    'with a redirect': LINE.replace(LINK, `https://example.org/?url=${encodeURIComponent(LINK)}&x=1`),
    'with unseen breaks': LINE.replace(LINK, LINK.replace(/.{10}/g, '$&\u200b')),
  })) {
    it(`opens ${name}`, () => expect([read(text), isPuzzleText(text)]).toEqual([opened, true]));
  }

  it('opens however it is wrapped, between words or within them, quoted or not', () => {
    for (let width = 20; width <= LINE.length; width++)
      for (const pattern of [`.{1,${width}}`, `.{1,${width}}(?: |$)|\\S+`])
        for (const margin of ['', '> ']) {
          const lines = `ann: ${LINE}`.match(new RegExp(pattern, 'g'));
          const text = [...lines, 'a bad day'].map((line) => margin + line).join('\r\n');
          expect(read(text)).withContext(text).toEqual(opened);
        }
  });

  it('is refused if its link is cut short', () => {
    expect(firstOf(gamesInText(LINE.slice(0, -9))).ok).toBeFalse();
  });

  it('is the daily of the day that it names, among others', () => {
    expect(dayOf(`[2026-03-18 09:12] ${LINE}`)).toBe(DAY);
  });

  it('is no daily if its date is that of another puzzle', () => {
    expect(dayOf(LINE.replace(DAY, '2026-03-18'))).toBeUndefined();
  });

  it('is known by its link alone from the day before, for a week', () => {
    const todays = ['2026-03-09', '2026-03-10', '2026-03-17', '2026-03-18'];
    expect(todays.map((today) => dayOf(LINK, today))).toEqual([undefined, DAY, DAY, undefined]);
  });

  it('is not looked for in a bare ID', () => {
    expect(firstOf(gamesInText(formatId(puzzle))).value.days).toBeNull();
  });
});
