import fc from 'fast-check';
import { MM } from '../../../src/common/view/paper.ts';
import { isSameSize, nameSize, parsePaper } from '../../../src/common/view/paper-sizes.ts';

describe('A paper', () => {
  const millimetres = {
    '148 210': ['a5', 'A5', 'DIN A5', 'iso_a5', '148x210mm', '14,8 x 21 cm', '148mm×21CM'],
    '250 353': ['b4'],
    '74 105': ['a7'],
    '229 324': ['c4'],
    '182 257': ['jis-b5'],
    '215.9 355.6': ['legal', 'US Legal'],
    '215.9 279.4': ['letter', '8.5x11in', '612x792pt'],
    '152.4 228.6': ['6x9in', '6×9in', '6" x 9"', ' 6 X 9 inches '],
    '228.6 152.4': ['9x6in'],
    '70 1500': ['7x150cm'],
  };
  for (const [size, texts] of Object.entries(millimetres)) {
    it(`of ${size} mm is read from ${texts.join(' or ')}`, () => {
      for (const text of texts) {
        const { width, height } = parsePaper(text).value;
        expect([width, height].map((side) => Number((side / MM).toFixed(4))).join(' ')).toBe(size);
      }
    });
  }

  it('is refused with the forms or the limits', () => {
    for (const text of ['', '6x9', 'a11', '6in', '-6x9in', '6x9x2in', '6x9ft', 'constructor'])
      expect(parsePaper(text).error).withContext(text).toContain('such as 6x9in');
    for (const text of ['a8', '0x9in', '6x9mm', '69.9x100mm', '100x1501mm'])
      expect(parsePaper(text).error).withContext(text).toContain('from 70 to 1500 mm');
  });

  it('is named as people would, by a name that gives its size again', () => {
    const names = ['210x297mm', '432x648pt', '17x24cm'].map((text) => nameSize(parsePaper(text).value));
    expect(names).toEqual(['A4', '6×9 in', '170×240 mm']);
    const side = fc.double({ min: 71 * MM, max: 1499 * MM, noNaN: true });
    const property = fc.property(fc.record({ width: side, height: side }), (size) =>
      isSameSize(parsePaper(nameSize(size)).value, size),
    );
    expect(() => fc.assert(property)).not.toThrow();
  });
});
