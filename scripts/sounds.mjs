// Synthesises the game's sounds. All are in C major, so those that overlap agree.
import { mkdirSync, writeFileSync } from 'node:fs';

/** Samples a second. */
const RATE = 22050;
/** Seconds over which a note swells, and dies at its end. An abrupt edge would click. */
const EDGE = 0.004;

/** An instrument is its partials: the multiple of the pitch, the loudness, and how much faster than the first it fades. */
const MARIMBA = [
  [1, 1, 1],
  [4, 0.18, 3],
];
const BELL = [
  [1, 1, 1],
  [2, 0.3, 1.5],
  [3, 0.1, 2.5],
];
const WOOD = [
  [1, 1, 1],
  [2.3, 0.5, 1.4],
  [3.9, 0.25, 2],
];
const WHISTLE = [
  [1, 1, 1],
  [2, 0.12, 1],
];

/** Semitones above middle C, for each step of a move. */
const STEP_PITCHES = [7, 9, 11, 12, 14, 16];

/** A note starts `at` a second and has a `pitch` in semitones above middle C, from which it may `slide` and `wobble`. */
function note(instrument, at, seconds, pitch, volume, { slide = 0, wobble = 0, fade = 5 } = {}) {
  return { instrument, at, seconds, pitch, volume, slide, wobble, fade };
}

/** The notes of each sound, by the name of its file. */
const SCORES = {
  // A die's bounces come ever sooner and softer.
  die: [
    [0, 10],
    [0.085, 14],
    [0.155, 9],
    [0.21, 15],
    [0.25, 12],
  ].map(([at, pitch], bounce) => note(WOOD, at, 0.05, pitch, 0.15 * 0.78 ** bounce)),
  ...Object.fromEntries(
    STEP_PITCHES.map((pitch, index) => [`step-${index + 1}`, [note(MARIMBA, 0, 0.2, pitch, 0.15)]]),
  ),
  ladder: [12, 16, 19, 24, 28].map((pitch, rung) => note(BELL, rung * 0.09, 0.45, pitch, 0.11)),
  snake: [note(WHISTLE, 0, 0.75, 16, 0.14, { slide: -16, wobble: 0.6, fade: 1.6 })],
  forward: [note(WHISTLE, 0.45, 0.5, 7, 0.12, { slide: 12, fade: 1.6 })],
  back: [note(WHISTLE, 0.45, 0.5, 12, 0.12, { slide: -12, fade: 1.6 })],
  // A knock, and the pawn tumbles home.
  bumped: [
    note(WOOD, 0, 0.12, -5, 0.2),
    ...[19, 16, 12, 7, 4, 0].map((pitch, turn) => note(MARIMBA, 0.15 + turn * 0.12, 0.2, pitch, 0.12)),
  ],
  // A clock ticks the turn away.
  missed: [12, 7, 12, 7].map((pitch, tick) => note(WOOD, tick * 0.24, 0.08, pitch, 0.13)),
  again: [19, 19, 24].map((pitch, beat) => note(MARIMBA, beat * 0.11, 0.25, pitch, 0.14)),
  'needs-six': [4, 4].map((pitch, knock) => note(MARIMBA, 0.35 + knock * 0.18, 0.2, pitch, 0.13)),
  right: [16, 24].map((pitch, beat) => note(BELL, beat * 0.13, 0.6, pitch, 0.13)),
  // It is soft, since a wrong answer is no disgrace.
  wrong: [4, 0].map((pitch, beat) => note(MARIMBA, beat * 0.2, 0.4, pitch, 0.12)),
  win: [
    ...[7, 12, 16, 19].map((pitch, beat) => note(BELL, beat * 0.12, 0.4, pitch, 0.12)),
    note(BELL, 0.6, 0.3, 16, 0.11),
    ...[0, 12, 16, 19, 24].map((pitch, voice) => note(BELL, 0.75 + voice * 0.015, 1.2, pitch, 0.06)),
  ],
};

/** Mixes one note into the samples. */
function addNote(samples, { instrument, at, seconds, pitch, volume, slide, wobble, fade }) {
  const first = Math.floor(at * RATE);
  let phase = 0;
  for (let index = 0; index < seconds * RATE; index++) {
    const time = index / RATE;
    const progress = time / seconds;
    const semitones = pitch + slide * progress + wobble * Math.sin(2 * Math.PI * 9 * time);
    phase += (2 * Math.PI * 261.63 * 2 ** (semitones / 12)) / RATE;
    const level = volume * Math.min(1, time / EDGE, (seconds - time) / (4 * EDGE));
    for (const [multiple, loudness, haste] of instrument) {
      samples[first + index] +=
        level * loudness * Math.exp(-fade * haste * progress) * Math.sin(multiple * phase);
    }
  }
}

/** Plays notes into samples between -1 and 1. */
function synthesise(notes) {
  const end = Math.max(...notes.map(({ at, seconds }) => at + seconds));
  const samples = new Float64Array(Math.ceil(end * RATE) + 1);
  for (const each of notes) addNote(samples, each);
  return samples;
}

/** Wraps samples as a WAV file of one 16-bit channel. */
function formatWav(samples) {
  const wav = Buffer.alloc(44 + 2 * samples.length);
  wav.write('RIFF', 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write('WAVEfmt ', 8);
  wav.writeUInt32LE(16, 16); // The length of the format
  wav.writeUInt16LE(1, 20); // Uncompressed
  wav.writeUInt16LE(1, 22); // Channels
  wav.writeUInt32LE(RATE, 24);
  wav.writeUInt32LE(2 * RATE, 28); // Bytes a second
  wav.writeUInt16LE(2, 32); // Bytes a sample
  wav.writeUInt16LE(16, 34); // Bits a sample
  wav.write('data', 36);
  wav.writeUInt32LE(2 * samples.length, 40);
  for (const [index, sample] of samples.entries()) {
    wav.writeInt16LE(Math.round(sample * 0x7fff), 44 + 2 * index);
  }
  return wav;
}

/** Writes a WAV file for each sound. */
export function writeSounds(folder) {
  mkdirSync(folder, { recursive: true });
  for (const [name, notes] of Object.entries(SCORES)) {
    writeFileSync(`${folder}/${name}.wav`, formatWav(synthesise(notes)));
  }
}
