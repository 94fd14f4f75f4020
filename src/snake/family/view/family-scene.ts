import { tr, trn } from '../../../common/view/translate.ts';
import { shownPlayer } from '../../board/core/match.ts';
import type { Cue } from '../../board/view/play/cues.ts';
import { progressAt } from '../../board/view/play/progress.ts';
import { shownMatch } from '../core/counting.ts';
import { type Family, phaseOf } from '../core/state.ts';
import { describePrompt, describeTurn, nameOf, subjectOf } from './family-wording.ts';
import type { Banner } from './turn-art.ts';

/** As much of a family game as the players have seen. */
export interface Scene {
  /** The game whose places and score show. */
  readonly family: Family;
  /** The seat on the banner. */
  readonly seat: number;
  readonly banner: Banner;
  /** The banner, as a screen reader says it. */
  readonly headline: string;
  readonly squares: readonly number[];
  /** What each die shows; null before it is rolled. */
  readonly dice: readonly (number | null)[];
  /** Whether the dice wait for a person to roll them. */
  readonly invitesRoll: boolean;
  readonly roll: number | null;
  /** The hops made of that roll. */
  readonly counted: number;
  /** What is happening; empty while no pawn moves. */
  readonly commentary: string;
}

/** The caption stands above the player's name on the banner. */
function captionOf(family: Family): string {
  const { heads } = subjectOf(family.setup, family.match.winner ?? family.match.turn);
  switch (phaseOf(family)) {
    case 'roll':
      return trn('Your turn', 'Your turn', heads);
    case 'computer':
      return tr('Now playing');
    case 'count':
      return trn('Move your pawn', 'Move your pawn', heads);
    case 'question':
      return trn('Your card', 'Your card', heads);
    case 'won':
    case 'over':
      return trn('The winner', 'The winners', heads);
  }
}

/** Lays a roll out on the game's dice. Those that it has no face for are blank. */
function diceOf({ setup }: Family, roll: readonly number[] | undefined): (number | null)[] {
  return setup.rules.dice.map((_, die) => roll?.[die] ?? null);
}

/** This scene shows while no pawn is moving. A new turn starts with blank dice. */
export function sceneAtRest(family: Family): Scene {
  const match = shownMatch(family);
  const { route } = shownPlayer(match).pawn;
  const seat = match.winner ?? match.turn;
  const phase = phaseOf(family);
  const newTurn = phase === 'roll' || phase === 'computer';
  return {
    family,
    seat,
    banner: {
      pawn: family.setup.players[seat].pawn,
      caption: captionOf(family),
      name: nameOf(family.setup, seat),
    },
    headline: phase === 'computer' ? describePrompt(family) : describeTurn(family),
    squares: match.players.map(({ pawn }) => pawn.square),
    dice: diceOf(family, newTurn ? family.entered : (family.count?.roll ?? family.rolls.at(-1))),
    invitesRoll: phase === 'roll' && family.entered.length === 0,
    roll: newTurn ? null : (route?.roll ?? null),
    counted: newTurn ? 0 : (route?.steps.length ?? 0),
    commentary: '',
  };
}

/** During a move the banner stays with the mover, and the outcome is not shown before its cue. */
export function sceneInMove(before: Family, after: Family, cue: Cue): Scene {
  const scene = sceneAtRest(before);
  const { pawn } = shownPlayer(after.match);
  const { square, counted, commentary } = progressAt(pawn, cue);
  const squares = scene.squares.map((other, seat) => (seat === scene.seat ? square : other));
  return {
    ...scene,
    squares,
    dice: diceOf(after, after.rolls.at(-1)),
    invitesRoll: false,
    roll: pawn.route?.roll ?? null,
    counted,
    commentary,
  };
}
