// usage: gjs -m BUNDLE FILE NAME COUNT
// Stands in for a window: adds wins named NAME-0, NAME-1 and so on, and prints the number of each that is kept.
import System from 'system';
import { RecordStore } from '../../../../src/signpost/daily/platform/record-store.ts';
import { winOf } from '../../wins.ts';

const [path, name, count] = System.programArgs;
const store = new RecordStore((_, notice) => notice && printerr(notice), path);
for (let number = 0; number < Number(count); number++) {
  store.add(winOf(`${name}-${number}`, 60));
  print(number);
}
