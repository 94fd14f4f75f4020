// The page's script: it joins the family game's own core to the board, the card and the panel.
import { parseSeed, seededRandom } from '../../../common/core/random.ts';
import { decidePress } from '../../family/core/controls.ts';
import type { FamilyIntent, FamilyUpdate } from '../../family/core/events.ts';
import { beforeBumps } from '../../family/core/shown-game.ts';
import { applyFamilyIntent, rematch, startFamily } from '../../family/core/update.ts';
import {
  describeEvent,
  describeLanding,
  describePrompt,
  describeSquares,
  describeStuck,
} from '../../family/view/family-wording.ts';
import { Board } from './board.ts';
import { Card } from './card.ts';
import { game } from './data.ts';
import { element } from './elements.ts';
import { Panel } from './panel.ts';
import { askForPlayers, firstSetup } from './players.ts';
import { resume, save } from './saves.ts';

// An address that ends in `#seed=7` gives the same rolls each time.
const dice = seededRandom(
  parseSeed(location.hash.replace('#seed=', '')) ?? crypto.getRandomValues(new Int32Array(1))[0],
);
const board = new Board();
const card = new Card();
const panel = new Panel({
  press,
  send,
  newGame: () => askForPlayers(family.setup, (setup) => show(startFamily(setup))),
});
const speech = element('p', { className: 'spoken', role: 'status', ariaLive: 'polite' });
let family = resume() ?? startFamily(firstSetup()).family;

/** Takes on a new state: saves it, speaks it, and shows it once the pawn has arrived. */
function show({ family: next, events }: FamilyUpdate): void {
  board.skip();
  const before = family;
  family = next;
  save(next);
  const told = events.map((event) => (event.kind === 'asked' ? '' : describeEvent(next, event)));
  const news = [...told, describeStuck(next)].join(' ').trim();
  speech.textContent = `${news || describePrompt(next)} ${describeLanding(events)} ${describeSquares(next)}`;
  /** Shows the game at rest. */
  const rest = (): void => {
    board.show(next.match);
    card.show(next);
    panel.show(next, news);
    // A control that has just been hidden would take the keyboard's place with it.
    if (!document.querySelector('dialog[open]')) panel.main.focus();
  };
  if (events.some(({ kind }) => kind === 'moved')) {
    panel.showDice(next.rolls.at(-1) ?? []);
    board.play(beforeBumps(next.match, before.match, events), rest);
  } else rest();
}

/** Carries out an intent. */
function send(intent: FamilyIntent): void {
  const update = applyFamilyIntent(family, intent, dice);
  if (update.events.length > 0) show(update);
}

/** Does what the main button says. While a move is shown, it only hurries that to a card or a win that is still unseen. */
function press(): void {
  const unseen = board.moving && (family.question !== null || family.match.winner !== null);
  const next = decidePress(family, { before: null, slip: false, waiting: false, typed: card.field.value });
  if (unseen) board.skip();
  else if (next?.kind === 'show-results') show(rematch(family));
  else if (next && next.kind !== 'skip-move') send(next);
}

/** Handles the keys that the buttons do not: a clicker's, and those that type an answer. */
function onKey(event: KeyboardEvent): void {
  const { key, target } = event;
  if (document.querySelector('dialog[open]') || event.ctrlKey || event.metaKey || event.altKey) return;
  const isMain =
    key === 'PageDown' || (['Enter', ' '].includes(key) && !(target instanceof HTMLButtonElement));
  // A key that is held down would answer every card.
  if (isMain || (event.repeat && ['Enter', ' '].includes(key))) event.preventDefault();
  if (event.repeat) return;
  if (isMain) press();
  else if (key === 'PageUp' && !board.moving) send({ kind: 'judge', verdict: 'wrong' });
  else if (/^[\d-]$/.test(key)) card.field.focus();
}

document.body.append(
  element(
    'main',
    {},
    element('h1', { dir: 'auto' }, game.title),
    element('div', { className: 'stage' }, board.element, card.element),
    panel.element,
  ),
  speech,
);
document.addEventListener('keydown', onKey);
show({ family, events: [] });
