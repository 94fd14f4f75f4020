import { quote } from '../../../src/common/view/quote.ts';
import { tr } from '../../../src/common/view/translate.ts';

describe("A user's text", () => {
  it('cannot steer the terminal', () => expect(quote('\x1b[2J\u202eé')).toBe("'\\x1b[2J\\u202eé'"));
  it('is shortened when long', () => expect(quote('9'.repeat(500))).toBe(`'${'9'.repeat(29)}...'`));
  it('is not taken for a placeholder', () => expect(tr('{a} {b}', { a: '{b}$&', b: 2 })).toBe('{b}$& 2'));
});
