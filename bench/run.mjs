// usage: node run.mjs [SECTION...]
// Runs the named files of sections/, or all of them, and prints one table. Exits 1 if a target is missed.
// A section exports `method`, a line or two of text, and `measure(lab)`, which resolves to its rows.
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { Lab } from './support/lab.mjs';
import { formatTable } from './support/table.mjs';

const known = readdirSync(new URL('sections', import.meta.url))
  .map((file) => basename(file, '.mjs'))
  .sort((a, b) => Number(b === 'start-up') - Number(a === 'start-up') || a.localeCompare(b));
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`bench: no section "${unknown}"; there are ${known.join(', ')}`);
  process.exit(2);
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

const rows = [];
const methods = [];
for (const name of names) {
  if (process.stderr.isTTY) console.error(`Measuring ${name}…`);
  const section = await import(`./sections/${name}.mjs`);
  rows.push(...(await Lab.use(section.measure)));
  methods.push(`${name}: ${section.method.replaceAll('\n', '\n  ')}`);
}
console.log([formatTable(rows), '', ...methods].join('\n'));
process.exit(rows.some(({ met }) => met === false) ? 1 : 0);
