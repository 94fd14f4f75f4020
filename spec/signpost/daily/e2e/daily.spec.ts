import GLib from 'gi://GLib';
import { TATHAM_PAGE } from '../../../../src/signpost/puzzle/core/formats/link.ts';
import { App } from '../../../e2e/support/app.ts';
import { dropOn } from '../../../e2e/support/drop.ts';
import { readText, tempFile, tempFolder } from '../../../e2e/support/files.ts';
import { press, type } from '../../../e2e/support/input.ts';
import { localeNamed } from '../../../e2e/support/locale.ts';
import { run } from '../../../e2e/support/program.ts';
import { expectToFit } from '../../../e2e/support/screen.ts';
import {
  openSignpost,
  SIGNPOST,
  SMALL,
  SMALL_PATH,
  savesIn,
  untilSaved,
  walk,
} from '../../../e2e/support/signpost.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

/** Names a time zone where it is now about noon, so that no spec meets midnight, and gives the date there. */
function atNoon() {
  const now = GLib.DateTime.new_now_utc();
  const hours = 12 - now.get_hour();
  return { TZ: `NOON${-hours}`, day: now.add_hours(hours).format('%F') };
}

/** Opens a game with records of its own, and gives a way to read them. */
async function openWithRecords(args, data = tempFolder(), env = {}) {
  const game = await openSignpost(args, { env: { XDG_DATA_HOME: data, ...env } });
  const path = `${data}/signpost/records.jsonl`;
  const wins = () =>
    GLib.file_test(path, GLib.FileTest.EXISTS)
      ? readText(path)
          .split('\n')
          .filter(Boolean)
          .map((line) => JSON.parse(line))
      : [];
  return Object.assign(game, { wins });
}

/** Writes a save of an untouched puzzle. */
function saveFile(fields) {
  const blank = {
    version: 2,
    puzzle: SMALL,
    level: null,
    seconds: 0,
    hints: 0,
    links: 0,
    played: 0,
    moves: [],
  };
  return tempFile('game.json', JSON.stringify({ ...blank, ...fields }));
}

describe('New Game', () => {
  it('says what each level asks, and starts a preset', async () => {
    const game = await openSignpost([SMALL]);
    press('ctrl+n');
    const dialog = await game.dialog(/see a dead end/);
    (await dialog.find('6×6 Medium')).click();
    (await dialog.find('Start')).click();
    await game.has('\\d+ of 35');
    expect((await untilSaved(game.state, ({ level }) => level === 'medium')).daily).toBeUndefined();
  });

  it('starts no size that is too small for its level, and names the nearest that is not', async () => {
    const game = await openSignpost([SMALL]);
    press('ctrl+n');
    const dialog = await game.dialog(/see a dead end/);
    (await dialog.find('7×7 Tricky')).click();
    const start = await dialog.find('Start');
    await until('the preset', () =>
      dialog.descendants.some((one) => one.name === 'Tricky' && one.is('checked')),
    );
    type('3\t3\n');
    await game.dialog(/3x3 is too small for the level Tricky; the nearest size that has it is 4x3/);
    expect(start.is('sensitive')).toBe(false);
    press('BackSpace', '4', 'Return');
    await game.says('3×4 · Tricky');
  });
});

describe('A win', () => {
  it('has the grader’s level though its save says hard', async () => {
    const game = await openWithRecords([saveFile({ level: 'hard' })]);
    await game.says('3×3 · Easy');
    walk(SMALL_PATH);
    await game.says(/^Your first 3×3 Easy/);
    await untilSaved(game.state, ({ level }) => level === 'easy');
  });

  it('is recorded once, under the level that grading found', async () => {
    const game = await openWithRecords([SMALL]);
    await game.says('3×3 · Easy');
    walk(SMALL_PATH);
    await game.says(/^Your first 3×3 Easy/);
    press('ctrl+r');
    await game.has('0 of 8');
    expect(game.window.labels.join()).not.toContain('Your first');
    press('Up', 'Up', 'Left', 'Left');
    walk(SMALL_PATH);
    await game.says(/No help taken/);
    expect(game.wins()).toEqual([jasmine.objectContaining({ level: 'easy', helped: false, daily: null })]);
    press('ctrl+e');
    await game.dialog(/usual time/);
  });

  it('counts as helped after Check, and Solve alone is none', async () => {
    const game = await openWithRecords([SMALL]);
    press('ctrl+k');
    await untilSaved(game.state, ({ checks }) => checks === 1);
    walk(SMALL_PATH);
    expect((await until('a win', () => game.wins()[0])).helped).toBeTrue();
    const other = await openWithRecords([SMALL]);
    await other.solve();
    await other.has('8 of 8');
    press('ctrl+q');
    await other.ended();
    expect(other.wins()).toEqual([]);
  });

  it('of a daily is kept with its date, and shows the streak and the week', async () => {
    const { TZ, day } = atNoon();
    const game = await openWithRecords([saveFile({ daily: day, level: 'easy' })], tempFolder(), { TZ });
    walk(SMALL_PATH);
    expect((await until('a win', () => game.wins()[0])).daily).toBe(day);
    await game.says(/^Daily streak: 1 day\. This week: .*day solved\.$/);
    await expectToFit(game.window);
  });

  it('gives a line to share, which opens the puzzle again', async () => {
    const game = await openWithRecords([SMALL]);
    walk(SMALL_PATH);
    await game.says(/^No daily streak yet/);
    press('ctrl+shift+c');
    await game.says('Your result is on the clipboard.');
    press('ctrl+v');
    await game.has('0 of 8');
  });
});

describe('A shared daily', () => {
  const id = async () => (await run([SIGNPOST, 'generate', '--daily', '2026-01-05'])).stdout.trim();

  it('opens as that day’s game from an argument, a drop or a file, and resumes it', async () => {
    const line = `> Signpost 2026-01-05 · 5×5 Easy · ★ 0:40 ·\n> ${TATHAM_PAGE}#${await id()}`;
    const first = await openSignpost([line]);
    const { state } = first;
    await first.says('2026-01-05 · 5×5 · Easy');
    press('c', 'ctrl+q');
    await first.ended();
    const second = await openSignpost([tempFile('line.txt', line)], { state });
    await second.find('Go Back');
    second.kill();
    const third = await openSignpost([SMALL], { state });
    await dropOn(third, { text: line }, () => third.window.labels.includes('2026-01-05 · 5×5 · Easy'));
    await third.find('Go Back');
  });
});

describe('Today’s Puzzle', () => {
  /** Waits for the card that offers it. */
  const offerIn = (window) =>
    until('the offer', () => window.descendants.find(({ name }) => name.startsWith('Today’s Puzzle: ')));

  it('is offered by a start with nothing to resume, until it is taken', async () => {
    const { TZ, day } = atNoon();
    const game = await openSignpost([], { env: { TZ } });
    const offer = await offerIn(game.window);
    await expectToFit(game.window);
    offer.click();
    await game.says(new RegExp(`^${day} · `));
    await until('the offer to go', () => !offer.is('showing'));
  });

  it('comes first in New Game, and shows as begun there and in the calendar', async () => {
    const { TZ, day } = atNoon();
    const game = await openSignpost([SMALL], { env: { TZ } });
    press('ctrl+n');
    await game.dialog(/Width/);
    press('alt+t');
    await game.says(new RegExp(`^${day} · `));
    await game.dialogsClosed();
    press('c', 'ctrl+n');
    expect((await offerIn(await game.dialog(/Width/))).name).toMatch(/ · begun$/);
    press('Escape');
    await game.dialogsClosed();
    press('ctrl+shift+d');
    const calendar = await game.dialog(/Longest streak/);
    expect(calendar.descendants.map(({ name }) => name)).toContain(
      jasmine.stringMatching(/: today, .*, begun$/),
    );
  });

  it('is the daily of the local date, and resumes that game', async () => {
    const { TZ, day } = atNoon();
    const id = (await run([SIGNPOST, 'generate', '--daily', day])).stdout.trim();
    const first = await openSignpost([SMALL], { env: { TZ } });
    const { state } = first;
    press('ctrl+d');
    await first.says(new RegExp(`^${day} · `));
    press('c');
    const save = await untilSaved(state, ({ daily, played }) => daily === day && played === 1);
    expect([save.version, save.puzzle]).toEqual([2, id]);
    first.kill();
    const second = await openSignpost([SMALL], { state, env: { TZ } });
    press('ctrl+d');
    await second.find('Go Back');
    press('ctrl+d', 'ctrl+q');
    await second.ended();
    expect(savesIn(state).filter((path) => readText(path).includes(day)).length).toBe(1);
  });

  it('has a calendar that opens a past day', async () => {
    const { TZ, day } = atNoon();
    const game = await openSignpost([SMALL], { env: { TZ } });
    press('ctrl+shift+d');
    await game.dialog(/Longest streak/);
    press('Left', 'Return');
    const { daily } = await untilSaved(game.state, (save) => save.daily);
    expect(Date.parse(day) - Date.parse(daily)).toBe(24 * 3600 * 1000);
  });

  it('leaves the German menu and New Game within the window and the screen', async () => {
    const env = { ...localeNamed('de_DE'), XDG_STATE_HOME: tempFolder() };
    const game = await App.open([SIGNPOST, SMALL], { env });
    await untilMatch(() => game.window.labels, '3×3 · Leicht');
    press('F10');
    await game.find('Heutiges Rätsel');
    await expectToFit(await game.find('Hilfe und Info'));
    press('Escape', 'ctrl+n');
    await expectToFit(await game.dialog(/Sackgassen/));
  });
});
