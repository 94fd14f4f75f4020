import GLib from 'gi://GLib';
import { projectPath, tempFolder } from './support/files.ts';

const PRELUDE = String.raw`exec 2>&1; PATH=$1:$PATH; export LC_ALL=C; odd=$(printf 'caf\351'); echo 10 1 38 >b.txt
draw() { snake-board render "$@"; }
unprivileged() { if [ $UID = 0 ]; then setpriv --bounding-set=-dac_override "$@"; else "$@"; fi; }
`;

/** Runs shell commands in a new folder that holds the board `b.txt`, and gives all that they print. */
function printedBy(script) {
  const command = ['bash', '-c', PRELUDE + script, 'bash', projectPath('bin')];
  const [, output] = GLib.spawn_sync(tempFolder(), command, null, GLib.SpawnFlags.SEARCH_PATH, null);
  return new TextDecoder().decode(output).trim();
}

describe('files', () => {
  for (const [name, [script, expected]] of Object.entries({
    'go up from where a link leads': [
      'mkdir -p a/in; mv b.txt a; ln -s a/in link; draw link/../b.txt -o link/../x.svg; cd link; draw ../b.txt -o ../y.svg; ls ..',
      /^b.txt\nin\nx.svg\ny.svg$/,
    ],
    'may have names and folders that are not UTF-8': [
      'mkdir $odd; cd $odd; ln -s $odd.pdf l.pdf; for o in "-o x.svg" "-o $odd.svg" --output=$odd.png "-o l.pdf"; do draw ../b.txt $o; done; find . -type f | wc -l',
      /^4$/,
    ],
    'may have long names': ['draw b.txt -o $(printf %0244d 0).svg; ls 0*', /^0{244}.svg$/],
    'are not replaced by their own picture': [
      'ln b.txt own.svg; draw b.txt -o own.svg; signpost render own.svg -o ./own.svg; cat b.txt',
      /^(.*would replace.*\n){2}10 1 38$/,
    ],
    'keep their mode, whatever the umask': [
      'touch x.svg y.svg; chmod 664 x.svg; chmod 600 y.svg; umask 027; for o in x y z; do draw b.txt -o $o.svg; done; stat -c %a *.svg',
      /^664\n600\n640$/,
    ],
    'are replaced, never overwritten, so another hard link keeps the old contents': [
      'echo old >x.svg; ln x.svg y; draw b.txt -o x.svg; tail -qn1 x.svg y',
      /^<\/svg>\nold$/,
    ],
    'are written through a symbolic link, which stays': [
      'echo old >x; ln -s x l.svg; draw b.txt -o l.svg; readlink l.svg; tail -n1 x',
      /^x\n<\/svg>$/,
    ],
    'are refused in a read-only folder, and stay as they were': [
      'mkdir f; echo old >f/x.svg; chmod 555 f; unprivileged snake-board render b.txt -o f/x.svg; echo $?; cat f/*; chmod 755 f',
      /^.*f\/x.svg: cannot write the file: its folder is read-only\n1\nold$/,
    ],
    'are refused if they are read-only': [
      'echo old >x.svg; chmod 444 x.svg; unprivileged snake-board render b.txt -o x.svg; cat x.svg',
      /^.*Permission denied\nold$/,
    ],
    'are refused if they are a loop of links': [
      'ln -s x.svg x.svg; draw b.txt -o x.svg; readlink x.svg',
      /^.*Too many levels.*\nx.svg$/,
    ],
    'leave nothing in TMPDIR': [
      'mkdir t; TMPDIR=$PWD/t draw b.txt -o x.pdf; ls -A . t',
      /^.:\nb.txt\nt\nx.pdf\n\nt:$/,
    ],
    'name a missing TMPDIR': [
      'TMPDIR=$PWD/gone draw b.txt -o x.svg',
      /temporary folder .*gone: No such file/,
    ],
    'are not kept in a relative XDG folder': [
      String.raw`printf '#!/bin/sh\nenv | grep ^XDG_.*=/*here\n' >gjs; chmod +x gjs; PATH=$PWD:$PATH XDG_STATE_HOME=here XDG_CONFIG_HOME=here XDG_DATA_HOME=/here signpost`,
      /^XDG_DATA_HOME=\/here$/,
    ],
  })) {
    it(name, () => expect(printedBy(script)).toMatch(expected));
  }

  // Only root can give a file away.
  if (GLib.get_user_name() === 'root')
    it('keep their owner and group', () =>
      expect(printedBy('touch x.svg; chown 1:2 x.svg; draw b.txt -o x.svg; stat -c %u:%g x.svg')).toBe(
        '1:2',
      ));
});
