import { parseSeed } from '../../../src/common/core/random.ts';
import { decodeText } from '../../../src/common/core/text.ts';

describe('Decoding', () => {
  const encodings = {
    'UTF-8 with a BOM': [0xef, 0xbb, 0xbf, 0x31, 0xc2, 0xa0],
    'UTF-16LE with a BOM': [0xff, 0xfe, 0x31, 0, 0xa0, 0],
    'UTF-16BE with a BOM': [0xfe, 0xff, 0, 0x31, 0, 0xa0],
  };
  for (const [name, bytes] of Object.entries(encodings)) {
    it(`reads ${name}`, () => expect(decodeText(Uint8Array.from(bytes))).toBe('1\u00a0'));
  }

  it('marks the bytes of a code page, and keeps the rest', () => {
    expect(decodeText(Uint8Array.of(0x23, 0xe9, 0x0a, 0x31))).toBe('#\ufffd\n1');
  });

  it('marks where UTF-16 is cut short, so that a complaint can point there', () => {
    expect(decodeText(Uint8Array.of(0xff, 0xfe, 0x31, 0, 0x32))).toBe('1\ufffd');
  });
});

describe('A seed', () => {
  it('is any whole number, cut to 32 bits', () => {
    expect(['7', '-1', '4294967303', '1.5', ''].map(parseSeed)).toEqual([7, 4294967295, 7, null, null]);
  });
});
