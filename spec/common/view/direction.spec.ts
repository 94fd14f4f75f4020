import Pango from 'gi://Pango';
import PangoCairo from 'gi://PangoCairo';
import { withoutIsolates } from '../../../src/common/view/direction.ts';
import { tr } from '../../../src/common/view/translate.ts';

/** Lays a line out, and lists some of its words as they stand from left to right. */
function leftToRight(line, words) {
  const layout = Pango.Layout.new(PangoCairo.FontMap.get_default().create_context());
  layout.set_text(line, -1);
  const xOf = (word) =>
    layout.index_to_pos(new TextEncoder().encode(line.slice(0, line.indexOf(word))).length).x;
  return [...words].sort((one, other) => xOf(one) - xOf(other));
}

describe('A name in a sentence', () => {
  for (const name of ['שרה', 'ليلى']) {
    it(`leaves the other words in their order: ${name}`, () => {
      const words = [name, '3', 'wins', '!'];
      expect(leftToRight(tr('{name}: {count} wins!', { name, count: 3 }), words)).toEqual(words);
    });
  }

  it('gets no marks if it runs from left to right', () => {
    expect(tr('{name} wins!', { name: 'Zoë 蛇' })).toBe('Zoë 蛇 wins!');
  });

  it('loses its marks again, however deep it lies', () => {
    const message = tr('{name} wins!', { name: 'שרה' });
    expect(withoutIsolates(tr('Now {message}', { message }))).toBe('Now שרה wins!');
  });
});
