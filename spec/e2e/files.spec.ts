import GLib from 'gi://GLib';
import { projectPath, tempFolder } from './support/files.ts';

const PRELUDE = String.raw`exec 2>&1; PATH=$1:$PATH; export LC_ALL=C; odd=$(printf 'caf\351'); echo 10 1 38 >b.txt
draw() { snake-board render "$@"; }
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
    'may have long names': ['draw b.txt -o $(printf %0247d 0).svg; ls 0*', /^0{247}.svg$/],
    'are not replaced by their own picture': [
      'ln b.txt own.svg; draw b.txt -o own.svg; signpost render own.svg -o ./own.svg; cat b.txt',
      /^(.*would replace.*\n){2}10 1 38$/,
    ],
    'keep their mode, owner and hard links': [
      'touch x.svg y.svg; ln y.svg z; chmod 664 *.svg; chown 1:1 *.svg 2>&-; was=$(stat -c %a:%u:%g *.svg); draw b.txt -o x.svg; draw b.txt -o y.svg; [ "$was" = "$(stat -c %a:%u:%g *.svg)" ] && cmp y.svg z && tail -qn1 x.svg z',
      /^<\/svg>\n<\/svg>$/,
    ],
    'left by a kill are tidied': [
      'for pid in $$ 99999999; do touch .snake-signpost-$pid-$(printf %036d 0).tmp; done; draw b.txt -o x.svg; ls -A | sed s/$$/live/',
      /^.snake-signpost-live-0+.tmp\nb.txt\nx.svg$/,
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
});
