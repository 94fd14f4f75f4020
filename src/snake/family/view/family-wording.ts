import { printable } from '../../../common/view/quote.ts';
import { tr, trn } from '../../../common/view/translate.ts';
import { goalOf, isLadder } from '../../board/core/board.ts';
import type { Player } from '../../board/core/match.ts';
import { type Pawn, writtenMove } from '../../board/core/pawn.ts';
import { type Miscount, shownMatch } from '../core/counting.ts';
import type { FamilyEvent } from '../core/events.ts';
import { type Roll, totalOf } from '../core/roll.ts';
import type { FamilySetup } from '../core/setup.ts';
import { type Count, type Family, isStuck, phaseOf, scoreOf } from '../core/state.ts';
import { cardText, describeAnswer, describeAsking, describeVerdict, onOneLine } from './question-wording.ts';

// Everything here is plain text. It holds players' names, so it must be escaped before it goes into markup.

type Seated = Pick<FamilySetup, 'players'>;

/** Whom a sentence is about. `heads` chooses its singular or plural. */
export interface Subject {
  readonly name: string;
  readonly heads: 1 | 2;
}

/** The name is put on one line, and a player without one is called by the pawn. A team is spoken of in the plural. */
export function subjectOf({ players }: Seated, seat: number): Subject {
  const { name, pawn, team } = players[seat];
  const heads = team ? 2 : 1;
  const shapes = [
    trn('Ball', 'Balls', heads),
    trn('Heart', 'Hearts', heads),
    trn('Star', 'Stars', heads),
    trn('Tree', 'Trees', heads),
    trn('Crown', 'Crowns', heads),
    trn('Tower', 'Towers', heads),
  ];
  return { name: printable(name.trim()) || shapes[pawn], heads };
}

/** Names the player in a seat. */
export function nameOf(setup: Seated, seat: number): string {
  return subjectOf(setup, seat).name;
}

/** Words a place, from 1 to 6. */
export function describePlace(place: number): string {
  return [
    tr('1st place'),
    tr('2nd place'),
    tr('3rd place'),
    tr('4th place'),
    tr('5th place'),
    tr('6th place'),
  ][place - 1];
}

/** Says whose turn it is, or who has won. */
export function describeTurn({ setup, match }: Family): string {
  const { name, heads } = subjectOf(setup, match.winner ?? match.turn);
  return match.winner === null
    ? trn('Your turn, {name}', 'Your turn, {name}', heads, { name })
    : trn('{name} wins!', '{name} win!', heads, { name });
}

/** Says where every pawn stands. Off the board is square 0. */
export function describeSquares(family: Family): string {
  return shownMatch(family)
    .players.map(({ pawn }, seat) =>
      tr('{name}: square {square}', { name: nameOf(family.setup, seat), square: pawn.square }),
    )
    .join(', ');
}

/** Says how many games each player has won. */
export function describeScore(family: Family): string {
  return scoreOf(family)
    .map((wins, seat) =>
      trn('{name}: {count} win', '{name}: {count} wins', wins, { name: nameOf(family.setup, seat) }),
    )
    .join(', ');
}

/** Says how a saved game stands: where the pawns are, or who won and the score. */
export function describeStanding(family: Family): string {
  return family.match.winner === null
    ? describeSquares(family)
    : `${describeTurn(family)} ${describeScore(family)}`;
}

/** Says who begins the next game. */
export function describeRematch({ setup, first }: Family): string {
  const { name, heads } = subjectOf(setup, (first + 1) % setup.players.length);
  return trn('In a rematch, {name} starts.', 'In a rematch, {name} start.', heads, { name });
}

/** Warns that the game cannot end; empty while it can. */
export function describeStuck(family: Family): string {
  return isStuck(family) ? tr('Nobody can reach the goal from here. Try a new game!') : '';
}

/** Words a roll: its total, and for two dice the sum that gives it. */
function describeRoll(roll: Roll): string {
  return roll.length > 1 ? `${roll.join(' + ')} = ${totalOf(roll)}` : `${totalOf(roll)}`;
}

/** Says where a square's written move led, or that the square costs a turn; empty if it did neither. */
function describeEffect({ pawn, missesTurn }: Player): string {
  const [by, { square }] = [writtenMove(pawn), pawn];
  const moved = by > 0 ? tr('Forward to {square}!', { square }) : tr('Back to {square}.', { square });
  return [by !== 0 && moved, missesTurn && tr('Miss a turn!')].filter(Boolean).join(' ');
}

/** Says what a player's last roll did; empty before the first. */
function describeFamilyMove({ name, heads }: Subject, pawn: Pawn, dice: Roll): string {
  if (!pawn.route) return '';
  const { from, steps, landing, jump } = pawn.route;
  const [goal, roll] = [goalOf(pawn.board), describeRoll(dice)];
  const starting = from === 0 && pawn.board.rules.sixToStart;
  if (steps.length === 0)
    return starting
      ? trn(
          '{name} rolled {roll}, but needs a six to start.',
          '{name} rolled {roll}, but need a six to start.',
          heads,
          { name, roll },
        )
      : trn(
          '{name} rolled {roll}, but needs {needed} for the goal.',
          '{name} rolled {roll}, but need {needed} for the goal.',
          heads,
          { name, roll, needed: goal - from },
        );
  const values = { name, roll, square: jump?.to ?? landing };
  if (landing < goal && from + steps.length > goal) {
    const bounce = trn(
      '{name} rolled {roll} and bounced back to {square}.',
      '{name} rolled {roll} and bounced back to {square}.',
      heads,
      { ...values, square: landing },
    );
    if (!jump) return bounce;
    return `${bounce} ${isLadder(jump) ? tr('Up the ladder to {square}!', values) : tr('Down the snake to {square}.', values)}`;
  }
  if (jump) {
    return isLadder(jump)
      ? trn(
          '{name} rolled {roll} and climbed from {from} to {to}!',
          '{name} rolled {roll} and climbed from {from} to {to}!',
          heads,
          { name, roll, ...jump },
        )
      : trn(
          '{name} rolled {roll} and slid from {from} to {to}.',
          '{name} rolled {roll} and slid from {from} to {to}.',
          heads,
          { name, roll, ...jump },
        );
  }
  return landing === goal
    ? trn(
        '{name} rolled {roll} and reached the goal!',
        '{name} rolled {roll} and reached the goal!',
        heads,
        values,
      )
    : trn(
        '{name} rolled {roll} and moved to {square}.',
        '{name} rolled {roll} and moved to {square}.',
        heads,
        values,
      );
}

/** Reads out, on one line, the text or picture of the square where a pawn ended its move. It is empty if there is none. */
export function describeLanding(events: readonly FamilyEvent[]): string {
  const pawn = events.find((event) => event.kind === 'moved')?.player.pawn;
  const square = pawn?.route?.steps.length ? pawn.board.squares.get(pawn.square) : undefined;
  return square?.text || square?.picture ? onOneLine(cardText(square)) : '';
}

/** Asks for a count to be begun, or counts along with it. */
function describeCount({ name, heads }: Subject, { roll, steps, done }: Count): string {
  if (done === 0 && heads > 1)
    return trn(
      '{team} rolled {roll}. Move your pawn {count} square!',
      '{team} rolled {roll}. Move your pawn {count} squares!',
      steps.length,
      { team: name, roll: describeRoll(roll) },
    );
  if (done === 0)
    return trn(
      '{name} rolled {roll}. Move your pawn {count} square!',
      '{name} rolled {roll}. Move your pawn {count} squares!',
      steps.length,
      { name, roll: describeRoll(roll) },
    );
  const counted = Array.from({ length: done }, (_, index) => index + 1).join(', ');
  return steps[done] < steps[done - 1] && (done === 1 || steps[done - 2] < steps[done - 1])
    ? tr('{counted}… Now turn round and hop back!', { counted })
    : `${counted}…`;
}

/** Corrects a count gently, and names the square to go on with. */
function describeMiscount(miscount: Miscount, { steps, done }: Count): string {
  const values = { square: steps[done] };
  if (values.square === 0) return tr('Nearly! Hop back to the start.');
  switch (miscount) {
    case 'too-short':
      return tr('Nearly! It is a little further. Hop to {square} and count on.', values);
    case 'too-far':
      return tr('Oops, that is too far. Hop to {square} and count on.', values);
    case 'elsewhere':
      return tr('Let’s count together. Hop to {square} next.', values);
  }
}

/** Says what the players should do now. */
export function describePrompt(family: Family): string {
  const { setup, match, count, entered } = family;
  const subject = subjectOf(setup, match.turn);
  if (count) return describeCount(subject, count);
  if (family.question)
    return tr('A card for {name}: {text}', {
      name: subject.name,
      text: onOneLine(family.question.card.text ?? tr('a picture')),
    });
  if (entered.length > 0) return tr('The first die shows {face}. And the second?', { face: entered[0] });
  return phaseOf(family) === 'computer'
    ? tr('{name} is rolling…', { name: subject.name })
    : describeTurn(family);
}

/** Words an event, given the game as it stands afterwards. */
export function describeEvent(family: Family, event: FamilyEvent): string {
  const subject = subjectOf(family.setup, event.seat);
  const { name, heads } = subject;
  switch (event.kind) {
    case 'started':
      return trn('{name} starts.', '{name} start.', heads, { name });
    case 'playing-on':
      return trn('On we go! {name} is next.', 'On we go! {name} are next.', heads, { name });
    case 'turn':
      if (event.again === 'square')
        return trn('A lucky square! {name} rolls again.', 'A lucky square! {name} roll again.', heads, {
          name,
        });
      return event.again
        ? trn('A six! {name} rolls again.', 'A six! {name} roll again.', heads, { name })
        : trn('{name} is next.', '{name} are next.', heads, { name });
    case 'missed':
      return trn('{name} sits this turn out.', '{name} sit this turn out.', heads, { name });
    case 'bumped':
      return trn('Bump! {name} goes back to the start.', 'Bump! {name} go back to the start.', heads, {
        name,
      });
    case 'asked':
      return family.question ? describeAsking(family.question) : '';
    case 'answer-shown':
      return family.question ? describeAnswer(family.question) : '';
    case 'judged':
      return describeVerdict(event.verdict);
    case 'sent-back':
      return event.square === 0
        ? tr('Back to the start.')
        : tr('Back to {square}.', { square: event.square });
    case 'asked-again':
    case 'entered':
      return describePrompt(family);
    case 'no-such-face':
      return tr('The die shows only 1 to {faces}.', { faces: event.faces });
    case 'count-started':
    case 'stepped':
      return describeCount(subject, event.count);
    case 'corrected':
      return describeMiscount(event.miscount, event.count);
    case 'moved':
      return `${describeFamilyMove(subject, event.player.pawn, family.rolls.at(-1) ?? [])} ${describeEffect(event.player)}`.trim();
    case 'won':
      return trn('{name} wins!', '{name} win!', heads, { name });
    case 'placed':
      return tr('{place} for {name}!', { name, place: describePlace(event.place) });
    case 'over':
      return tr('Well played, everyone!');
    case 'taken-back':
      return trn(
        'The {roll} is taken back. {name} rolls again.',
        'The {roll} is taken back. {name} roll again.',
        heads,
        { name, roll: event.roll },
      );
  }
}
