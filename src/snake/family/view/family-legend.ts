import { tr, trn } from '../../../common/view/translate.ts';
import { paintBeads } from '../../board/view/play/bead-art.ts';
import { paintDie } from '../../board/view/play/die-art.ts';
import { LEGEND_PICTURE, type LegendEntry, legend } from '../../board/view/play/legend.ts';
import { nameFinish } from '../../board/view/wording/finish-wording.ts';
import { describeDice, nameExtraRules } from '../../board/view/wording/odds-wording.ts';
import type { FamilySetup } from '../core/setup.ts';
import { paintCard } from './card-art.ts';
import { paintBanner, paintTurnCard } from './turn-art.ts';

/** Lists the rules of the game in play. Without one, it says what can be chosen. */
export function describeTableRules(setup: FamilySetup | null): string {
  if (!setup) return tr('Before you start, you can choose teams, house rules and a new board each game.');
  const rules = [
    nameFinish(setup.rules.finish),
    ...describeDice(setup.rules.dice).map((range) => tr('rolls of {range}', { range })),
    ...nameExtraRules(setup.rules),
    ...(setup.wrongGoesBack ? [tr('a wrong answer sends the pawn back')] : []),
    ...(setup.newBoards ? [tr('a new board each game')] : []),
  ];
  return tr('This game: {rules}', { rules: rules.join(' · ') });
}

/** Explains the family game. Ladders and snakes are as in the solitaire. */
export function familyLegend(): LegendEntry[] {
  const [, ladders, snakes] = legend();
  return [
    {
      title: tr('Taking turns'),
      text: tr('The big card shows who is next. A team shares a pawn. Space hurries the computer.'),
      paint: (cr, palette) => {
        paintTurnCard(cr, LEGEND_PICTURE, 1, palette);
        paintBanner(
          cr,
          { ...LEGEND_PICTURE, height: 58 },
          { pawn: 1, caption: trn('Your turn', 'Your turn', 1), name: trn('Heart', 'Hearts', 1) },
          palette,
        );
      },
    },
    ladders,
    snakes,
    {
      title: tr('Rolling'),
      text: tr('Press Space or Page Down, or tap the die. With real dice, press the number that each shows.'),
      paint: (cr) => paintDie(cr, LEGEND_PICTURE, 5, 0),
    },
    {
      title: tr('Counting by hand'),
      text: tr('Tap the pulsing square, or drag your pawn there. Space hops one square too.'),
      paint: (cr, palette) => paintBeads(cr, LEGEND_PICTURE, 5, 3, palette),
    },
    {
      title: tr('Cards'),
      text: tr(
        'Space shows the answer, and then counts it as right; Page Up as wrong. A number can be typed first.',
      ),
      paint: (cr, palette) =>
        paintCard(
          cr,
          LEGEND_PICTURE,
          { pawn: 2, text: '3 × 4', picture: '', answer: '', state: 'hidden' },
          palette,
        ),
    },
  ];
}
