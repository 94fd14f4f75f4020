import Gio from 'gi://Gio';
import { planLabelsSave, readLabelsBeside } from '../../../../src/snake/editor/platform/labels-beside.ts';
import { tempFolder, writeFile } from '../../../e2e/support/files.ts';
import { boardOf } from '../../arbitrary-board.ts';

const [NONE, CAT, DOG] = [new Map(), new Map([[1, 'cat']]), new Map([[1, 'dog']])];

/** Opens `a.txt` in a new folder, with a labels file of some text beside it. */
function opened(text) {
  const folder = tempFolder();
  const fileNamed = (name) => Gio.File.new_for_path(`${folder}/${name}`);
  writeFile(`${folder}/a.labels.csv`, text);
  const known = readLabelsBeside(fileNamed('a.txt'), boardOf(3));
  return { folder, plan: (name, labels) => planLabelsSave(known, fileNamed(name), labels) };
}

describe('Saving a board', () => {
  it('writes its own labels file only if the labels were edited', () => {
    const { plan } = opened('1,cat\n');
    expect([CAT, DOG, NONE].map((labels) => plan('a.txt', labels))).toEqual(['leave', 'write', 'write']);
  });

  it('under a new name makes a labels file only if there are labels', () => {
    const { plan } = opened('1,cat\n');
    expect([CAT, NONE].map((labels) => plan('b.txt', labels))).toEqual(['write', 'leave']);
  });

  it('asks about a labels file that another program has changed, or that belongs to another board', () => {
    const { folder, plan } = opened('1,cat\n');
    expect(plan('a', DOG)).toBe('ask');
    for (const name of ['a', 'b']) writeFile(`${folder}/${name}.labels.csv`, '2,bird\n');
    expect([plan('a.txt', CAT), plan('a.txt', DOG), plan('b.txt', CAT)]).toEqual(['leave', 'ask', 'ask']);
  });

  it('leaves a labels file that could not be read, or asks', () => {
    const { plan } = opened('99,far\n');
    expect([NONE, CAT].map((labels) => plan('a.txt', labels))).toEqual(['leave', 'ask']);
  });
});
