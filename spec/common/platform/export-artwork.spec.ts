import GdkPixbuf from 'gi://GdkPixbuf';
import { finish } from '../../../src/common/core/task.ts';
import { exportPages } from '../../../src/common/platform/export-artwork.ts';
import { layOutPage } from '../../../src/common/view/page-layout.ts';
import { readText, tempFile, tempFolder } from '../../e2e/support/files.ts';
import { pdfPageCount, pdfPageSize, pdfText } from '../../e2e/support/pdf.ts';
import { paperNamed } from '../../support/paper.ts';

const TITLES = ['<b>& Zoë', 'Ελληνικά', 'office'];
const pages = TITLES.map((title, index) =>
  layOutPage(paperNamed('letter'), { title, pageNumber: index + 1 }, () => {}),
);

describe('Exported pages', () => {
  it('make one PDF, whose text can be selected', () => {
    const path = `${tempFolder()}/out.pdf`;
    expect(finish(exportPages(pages, { path, format: 'pdf' }))).toBeNull();
    expect([pdfPageCount(path), pdfPageSize(path)]).toEqual([3, { width: 612, height: 792 }]);
    expect([1, 2, 3].map((page) => pdfText(path, page))).toEqual(
      TITLES.map((title, index) => `${title}\n\n${index + 1}`),
    );
  });

  it('make a PNG of 200 pixels to the inch', () => {
    const path = `${tempFolder()}/out.png`;
    finish(exportPages(pages, { path, format: 'png' }));
    expect(GdkPixbuf.Pixbuf.get_file_info(path).slice(1)).toEqual([1700, 2200]);
  });

  for (const format of ['pdf', 'svg', 'png']) {
    it(`name the characters that have no font, and write no ${format}`, () => {
      const path = tempFile(`out.${format}`, 'old');
      const page = layOutPage(paperNamed('a4'), { title: 'Zoë \u{10fffd}', footer: 'a\uffff' }, () => {});
      expect(finish(exportPages([page], { path, format }))).toMatch(
        /^no font has the characters U\+10FFFD, U\+FFFF:/,
      );
      expect(readText(path)).toBe('old');
    });
  }

  it('leave the old file as it was if a page fails', () => {
    const path = tempFile('out.pdf', 'old');
    const broken = layOutPage(paperNamed('letter'), {}, () => {
      throw new Error('broken');
    });
    expect(finish(exportPages([...pages, broken], { path, format: 'pdf' }))).toBe(
      'cannot draw the picture: Error: broken',
    );
    expect(readText(path)).toBe('old');
  });
});
