import { KEYS } from '../../../src/common/view/keys.ts';

describe('A shortcut', () => {
  it('has one meaning in all windows', () => {
    const keys = Object.values(KEYS);
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  });
});
