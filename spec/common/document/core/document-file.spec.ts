import { DocumentFile } from '../../../../src/common/document/core/document-file.ts';

/** A file whose text is also its tag. */
function fileWith(text) {
  const file = { text, regular: true, equal: (other) => other === file };
  return file;
}

/** Reads a file as it is now. */
function read(file) {
  return { file, etag: file.text, fullyRead: true, text: file.text };
}

/** Opens a file that holds "old" in an editor of plain text, and types "new". */
function editing(source = {}) {
  const file = fileWith('old');
  const editor = { text: '', saved: '', writes: 'whole', asked: [], closed: 0 };
  const document = new DocumentFile(
    {
      isSaved: () => editor.text === editor.saved,
      show: ({ text }) => Object.assign(editor, { text, saved: text }),
      write: (target, written) => {
        if (editor.writes === 'nothing') return;
        target.text = editor.text;
        written(editor.writes === 'whole');
      },
      markSaved: () => Object.assign(editor, { saved: editor.text }),
    },
    {
      etagOf: ({ text }) => text,
      isRegularFile: ({ regular }) => regular,
      read,
      ask: (question) => editor.asked.push(question),
    },
  );
  document.load({ ...read(file), ...source });
  editor.text = 'new';
  return { file, editor, document, close: () => document.confirmDiscard(() => editor.closed++) };
}

describe('Saving a document', () => {
  it('asks nothing if its file is unchanged, or gone', () => {
    for (const text of ['old', null]) {
      const { file, editor, document } = editing();
      file.text = text;
      document.save();
      document.save();
      expect([file.text, editor.saved, editor.asked]).toEqual(['new', 'new', []]);
    }
  });

  it('asks for a name if it has no file, a file that was not read whole, or a pipe', () => {
    const pipe = { ...fileWith('old'), regular: false };
    for (const source of [{ file: null }, { fullyRead: false }, { file: pipe }]) {
      const { editor, document } = editing(source);
      document.save();
      expect([editor.saved, editor.asked]).toEqual(['old', ['file-name']]);
      const other = fileWith(null);
      document.saveTo(other);
      document.save();
      expect([document.file, other.text, editor.asked]).toEqual([other, 'new', ['file-name']]);
    }
  });

  it('asks before it overwrites what another program wrote', () => {
    const { file, editor, document } = editing();
    file.text = 'theirs';
    document.save();
    expect([file.text, editor.asked]).toEqual(['theirs', ['overwrite']]);
    document.overwrite();
    expect(file.text).toBe('new');
  });

  it('in part leaves it unsaved and in its own file, and blames no other program', () => {
    const { file, editor, document } = editing();
    editor.writes = 'part';
    document.saveTo(fileWith(null));
    expect(document.file).toBe(file);
    document.save();
    document.save();
    expect([editor.saved, editor.asked]).toEqual(['old', []]);
  });
});

describe('Closing a document', () => {
  it('asks nothing if it is saved', () => {
    const { editor, document, close } = editing();
    document.save();
    close();
    expect([editor.closed, editor.asked]).toEqual([1, []]);
  });

  it('waits for Discard, which writes nothing', () => {
    const { file, editor, document, close } = editing();
    close();
    expect([editor.closed, editor.asked]).toEqual([0, ['save-or-discard']]);
    document.discard();
    expect([editor.closed, file.text]).toEqual([1, 'old']);
  });

  it('waits through a failed save until Save As succeeds', () => {
    const { editor, document, close } = editing();
    close();
    editor.writes = 'nothing';
    document.saveAndContinue();
    document.askForName();
    expect(editor.closed).toBe(0);
    editor.writes = 'whole';
    document.saveTo(fileWith(null));
    expect(editor.closed).toBe(1);
  });

  it('does not follow a later save once it is cancelled', () => {
    for (const save of ['save', 'saveAs']) {
      const { file, editor, document, close } = editing();
      close();
      document[save]();
      document.saveTo(file);
      expect(editor.closed).toBe(0);
    }
  });
});

describe('Opening a document', () => {
  it('reads its file again if the answer was to save into it', () => {
    const { file, editor, document } = editing();
    document.replaceWith(read(file));
    document.saveAndContinue();
    expect(editor.text).toBe('new');
  });

  it('reads its file again if that changed during the question', () => {
    const { editor, document } = editing();
    const other = fileWith('first');
    document.replaceWith(read(other));
    other.text = 'second';
    document.discard();
    expect([editor.text, document.file]).toEqual(['second', other]);
  });
});
