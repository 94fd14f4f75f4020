// The game's sounds, as a sound server gets them. Every spec here also fails if the game prints.
import GLib from 'gi://GLib';
import {
  listFolder,
  projectPath,
  readText,
  tempFile,
  tempFolder,
  writeFile,
} from '../../../e2e/support/files.ts';
import { tool } from '../../../e2e/support/program.ts';
import { play } from '../../../e2e/support/snake.ts';
import { peakOf, readSamples, SoundServer } from '../../../e2e/support/sound-server.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

const SOUNDS = projectPath('dist/sounds');
const WAV_HEADER = 44;
/** A ladder from 3 to 12, a snake from 14 to 10, and the goal on 16. */
const BOARD = '4 3 12 14 10';
const PLAIN_BOARD = '10';

/** Opens the game for a user whose client.conf has some `settings`, and names a missing server before the spec's own. */
function open(board, { env = {}, settings = '', ...options } = {}) {
  const servers = `unix:${tempFolder()}/missing ${SoundServer.address}`;
  const config = tempFile('client.conf', `default-server = ${servers}\n${settings}`);
  return play(board, { ...options, env: { PULSE_SERVER: null, PULSE_CLIENTCONFIG: config, ...env } });
}

/** Makes three moves of one square from `start`, which shows that the game is not waiting. */
async function walk(game, start = 0) {
  for (const step of [1, 2, 3]) await game.move('1', start + step);
}

/** Counts the calls that a program has open. A socket that it accepts has a path: the screen reader may open one at any time. */
function socketsOf({ pid }) {
  const open = tool('find', `/proc/${pid}/fd`, '-ignore_readdir_race', '-lname', 'socket:*', '-printf', '%l');
  return readText('/proc/net/unix')
    .split('\n')
    .map((line) => line.split(/ +/))
    .filter((fields) => !fields[7] && open.includes(`[${fields[6]}]`)).length;
}

describe('The sounds', () => {
  it('are gentle, and begin and end without a click', () => {
    const files = listFolder(SOUNDS);
    expect(files.length).toBe(18);
    for (const file of files) {
      const samples = readSamples(`${SOUNDS}/${file}`, WAV_HEADER);
      expect(peakOf(samples)).withContext(file).toBeGreaterThan(0.1);
      expect(peakOf(samples)).withContext(file).toBeLessThan(0.35);
      expect(peakOf([...samples.slice(0, 3), ...samples.slice(-3)]))
        .withContext(file)
        .toBeLessThan(0.005);
    }
  });

  it('of the steps rise with the count', () => {
    const waves = [1, 2, 3, 4, 5, 6].map(
      (count) =>
        readSamples(`${SOUNDS}/step-${count}.wav`, WAV_HEADER).filter(
          (sample, index, all) => sample < 0 && all[index + 1] >= 0,
        ).length,
    );
    expect(waves).toEqual([...new Set(waves)].sort((a, b) => a - b));
  });
});

describe('The game', () => {
  it('sounds the die, each step, a ladder, a snake and the win', async () => {
    const server = await SoundServer.start();
    const game = await open(BOARD, { animations: true });
    expect(server.peak).toBe(0);
    await game.move('3', 12);
    await untilMatch(() => server.played, 'ladder');
    await game.move('2', 10);
    await untilMatch(() => server.played, 'snake');
    await game.move('6', 16);
    await untilMatch(() => server.played, 'win');
    expect(server.played.join(' ')).toBe(
      'die step-1 step-2 step-3 ladder die step-1 step-2 snake die step-1 step-2 step-3 step-4 step-5 step-6 win',
    );
    expect(server.peak).toBeGreaterThan(0.05);
    expect(server.peak).toBeLessThan(0.5);
  });

  it('starts no sound server, and finds one that starts later or again', async () => {
    const mark = `${tempFolder()}/started`;
    const daemon = tempFile('daemon', `#!/bin/sh\ntouch ${mark}\n`);
    tool('chmod', '+x', daemon);
    const game = await open(PLAIN_BOARD, { settings: `autospawn = yes\ndaemon-binary = ${daemon}\n` });
    // PulseAudio starts nothing for root, so only this shows there that it has been told not to.
    expect(readText(`/proc/${game.pid}/environ`)).toContain('PULSE_SERVER=unix:');
    for (const start of [0, 4]) {
      await walk(game, start);
      const server = await SoundServer.start();
      await game.move('1', start + 4);
      await until('a sound', () => server.peak > 0.05);
      server.kill();
    }
    expect(GLib.file_test(mark, GLib.FileTest.EXISTS)).toBeFalse();
  });

  it('plays on while the server is frozen, and drops the sounds that it missed', async () => {
    const server = await SoundServer.start();
    const game = await open(PLAIN_BOARD);
    for (const round of [0, 1]) {
      server.freeze();
      const sockets = socketsOf(game);
      await walk(game, 4 * round);
      await until('the game to call three times', () => server.callsWaiting >= 3);
      await until('the game to hang up', () => socketsOf(game) <= sockets);
      server.thaw();
      await game.move('1', 4 * round + 4);
      await until('a sound', () => server.played.length > round);
      // The server logs a sound just before it answers the game, which says nothing until then.
      await game.at(4 * round + 4);
    }
    expect(server.played).toEqual(['die', 'die']);
  });

  it('is silent where GSound does not load', async () => {
    const server = await SoundServer.start();
    const folder = tempFolder();
    writeFile(`${folder}/GSound-1.0.typelib`, 'not a library');
    await walk(await open(PLAIN_BOARD, { env: { GI_TYPELIB_PATH: folder } }));
    expect(server.played).toEqual([]);
  });
});
