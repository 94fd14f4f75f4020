// The rows that sections return, and the table that shows them.

/** A row that only informs. */
export function figure(what, value, unit) {
  const decimals = unit === '×' ? 2 : 1;
  return { what, measured: `${value.toFixed(decimals)} ${unit}` };
}

/** A row whose value may reach `limit`. */
export function atMost(limit, what, value, unit) {
  return { ...figure(what, value, unit), target: `≤ ${limit} ${unit}`, met: value <= limit };
}

/** A row whose value must reach `limit`. */
export function atLeast(limit, what, value, unit) {
  return { ...figure(what, value, unit), target: `≥ ${limit} ${unit}`, met: value >= limit };
}

/** A row whose value must stay below `limit`. */
export function under(limit, what, value, unit) {
  return { ...figure(what, value, unit), target: `< ${limit} ${unit}`, met: value < limit };
}

/** Lays rows out as a Markdown table that also reads well in a terminal. */
export function formatTable(rows) {
  const heading = ['what', 'measured', 'target', 'verdict'];
  const body = rows.map(({ what, measured, target, met }) =>
    target ? [what, measured, target, met ? 'met' : 'MISSED'] : [what, measured, '', ''],
  );
  const widths = heading.map((_, column) => Math.max(...[heading, ...body].map((row) => row[column].length)));
  return [heading, widths.map((width) => '-'.repeat(width)), ...body]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
