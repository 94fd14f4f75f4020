import { seededRandom } from '../../../../src/common/core/random.ts';
import { runScript } from '../../../../src/signpost/script/core/interpreter.ts';

const KNIGHT_MOVE = 'puzzle 3 2 # a comment\n1 2 4\n3 5 6\n1 2 6 endpuzzle\n';

/** Runs a script, and gives its dumps and its fault. */
function run(script, seed = 0) {
  const dumps = [];
  const fault = runScript(script.split('\n'), seededRandom(seed), (text) => text && dumps.push(text));
  return { dumps, fault: fault && `${fault.at.line}:${fault.at.column} ${fault.kind}` };
}

describe('A script', () => {
  const GOOD = 'puzzle 3 2 # a comment\n1 2 5\n3 4 6\n1 2 6 endpuzzle\n';

  it('prints the puzzle with no links, then each move', () => {
    const { dumps } = run(`${GOOD}C 1 0 2 1`);
    expect(dumps[0]).toContain('| o E  |.o SW |');
    expect(dumps[1].split('\n')).toEqual([
      'B[ 3x2',
      '+------+------+------+',
      '|+1    |+2    |a+1   |',
      '|   E  | o SW | o S  |',
      '+------+------+------+',
      '|      |a     |+6    |',
      '|.o E  |.  NE |.   * |',
      '+------+------+------+]',
      '',
    ]);
  });

  it('prints after a command that changes nothing, and stops at QUIT', () => {
    const { dumps } = run(`${GOOD}CONN 0 0 0 1\nUNDO\nQ\nnonsense`);
    expect(dumps).toEqual([dumps[0], dumps[0], dumps[0]]);
  });

  it('solves, undoes and redoes, and forgets its history on RESTART', () => {
    const { dumps } = run(`${GOOD}SOLVE\nU\nR\nRESTART\nU`);
    expect(dumps.map((dump) => dump.startsWith('B[ 3x2 (SOLVED)\n'))).toEqual([
      false,
      true,
      false,
      true,
      false,
      false,
    ]);
    expect(dumps[4]).toContain('|   E  | o SW |');
  });

  it('generates from its seed, at 4x4 until TYPE says otherwise', () => {
    const script = 'SEED 5\nAUTOPUZZLE\nTYPE 5 3 FREE\nAUTOPUZZLE\nNEW\nAUTOPUZZLE';
    expect(run(script).dumps.map((dump) => dump.slice(0, 6))).toEqual(['B[ 4x4', 'B[ 5x3', 'B[ 5x3']);
    expect(run(script, 1)).toEqual(run(script, 2));
  });

  it('names the place and cause of a fault', () => {
    const scripts = [
      'UNDO',
      `${GOOD}jump`,
      `${GOOD}B 3 0`,
      `${GOOD}C 0 0`,
      'PUZZLE 2 1 1 1',
      KNIGHT_MOVE,
      'TYPE 99999 2',
    ];
    expect(scripts.map((script) => run(script).fault)).toEqual([
      '1:1 no-puzzle',
      '5:1 unknown-command',
      '5:3 out-of-range',
      '5:5 cut-short',
      '1:14 number-twice',
      '2:5 no-queen-move',
      '1:6 out-of-range',
    ]);
  });
});
