/** Cairo's last table of objects, with its trailer, starts at the offset that ends the file. */
const LAST_OFFSET = /startxref\s+(\d+)\s+%%EOF\s*$/;

/** Reads bytes as ASCII, which PDF's own syntax is. */
function ascii(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
}

/** Writes a number in so many hexadecimal digits. */
function hex(value: number, digits: number): string {
  return value.toString(16).padStart(digits, '0');
}

/** Writes any text as a PDF string: UTF-16 with its mark, in hexadecimal. */
function pdfString(text: string): string {
  return `<feff${text
    .split('')
    .map((unit) => hex(unit.charCodeAt(0), 4))
    .join('')}>`;
}

/**
 * Gives one of Cairo's PDFs entries such as `Title` and `Author`, which GJS cannot ask Cairo for. It appends an update,
 * whose table has the form of the file's own: plain text up to Cairo 1.16, and a stream since.
 */
export function withPdfInfo(
  pdf: Uint8Array,
  entries: Readonly<Record<string, string | undefined>>,
): Uint8Array {
  const previous = Number(LAST_OFFSET.exec(ascii(pdf.subarray(-64)))?.[1]);
  const table = ascii(pdf.subarray(previous));
  const [number, root] = [/\/Size (\d+)/, /\/Root (\d+)/].map((key) => Number(key.exec(table)?.[1]));
  const fields = Object.entries(entries).flatMap(([key, text]) => (text ? `/${key} ${pdfString(text)}` : []));
  const info = `${number} 0 obj\n<< ${fields.join(' ')} >>\nendobj\n`;
  const [infoAt, tableAt] = [pdf.length, pdf.length + info.length];
  const links = `/Root ${root} 0 R /Info ${number} 0 R /Prev ${previous}`;
  const rows = `01${hex(infoAt, 8)}0001${hex(tableAt, 8)}00>`;
  const newTable = table.startsWith('xref')
    ? `xref\n${number} 1\n${String(infoAt).padStart(10, '0')} 00000 n \ntrailer\n<< /Size ${number + 1} ${links} >>`
    : `${number + 1} 0 obj\n<< /Type /XRef /Size ${number + 2} /Index [${number} 2] /W [1 4 1] ${links} ` +
      `/Filter /ASCIIHexDecode /Length ${rows.length} >>\nstream\n${rows}\nendstream\nendobj`;
  const update = `${info}${newTable}\nstartxref\n${tableAt}\n%%EOF\n`;
  const whole = new Uint8Array(pdf.length + update.length);
  whole.set(pdf);
  whole.set(
    Array.from(update, (character) => character.charCodeAt(0)),
    pdf.length,
  );
  return whole;
}
