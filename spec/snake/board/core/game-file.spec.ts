import fc from 'fast-check';
import { findJumpFaults } from '../../../../src/snake/board/core/board-rules.ts';
import { allJumps, plainGame, withSquares } from '../../../../src/snake/board/core/game.ts';
import { refersOutside } from '../../../../src/snake/board/core/game-file/picture-uri.ts';
import {
  formatGame,
  gameFromJson,
  gameToJson,
  parseGame,
} from '../../../../src/snake/board/core/game-file.ts';
import { describeGameFaults } from '../../../../src/snake/board/view/wording/game-fault-wording.ts';

const HEAD = '{"format": "snake-game", "version": 1, "columns": 5, "rows": 4';
const PICTURE = 'data:image/png;base64,AAAA';

/** Words the faults of a text, each after its line and column. */
function faultsOf(text) {
  const game = parseGame(text);
  return describeGameFaults(game.ok ? [] : game.error).map(
    ({ at, message }) => `${at.line}:${at.column} ${message}`,
  );
}

/** Makes games of 20 squares that use every key. */
function games() {
  const words = fc.string({ unit: 'binary' });
  const action = fc.oneof(
    fc.record({ kind: fc.constantFrom('miss', 'again') }, { noNullPrototype: true }),
    fc.constantFrom(-1, 2).map((by) => ({ kind: 'move', by })),
  );
  const square = fc.record(
    { text: words, answer: words, picture: fc.constantFrom('__proto__', 'a b'), action },
    { requiredKeys: [] },
  );
  const number = fc.integer({ min: 1, max: 19 });
  const dice = fc.oneof(
    fc.record({ dice: fc.constant([6]), sixAgain: fc.boolean(), sixToStart: fc.boolean() }),
    fc.constant({ dice: [4, 100], sixAgain: false, sixToStart: false }),
  );
  const rules = fc
    .tuple(dice, fc.constantFrom('pass', 'exact', 'bounce'), fc.boolean())
    .map(([ofDice, finish, bump]) => ({ ...ofDice, finish, bump }));
  const jumps = fc.array(
    fc.tuple(number, number).map(([from, to]) => ({ from, to })),
    { maxLength: 3 },
  );
  return fc
    .tuple(fc.record({ title: words, printedRules: words, rules, jumps }), fc.array(fc.tuple(number, square)))
    .map(([parts, squares]) => {
      const game = withSquares({ ...plainGame({ columns: 5, rows: 4, jumps: [] }), ...parts }, squares);
      const names = [...game.squares.values()].flatMap(({ picture }) => picture ?? []);
      return { ...game, pictures: new Map(names.map((name) => [name, PICTURE])) };
    })
    .filter((game) => findJumpFaults({ ...game, jumps: allJumps(game) }).length === 0);
}

describe('A game file', () => {
  it('needs only its format, version and shape', () => {
    expect(parseGame(`${HEAD}}`).value).toEqual(plainGame({ columns: 5, rows: 4, jumps: [] }));
  });

  it('comes back as it was written', () => {
    fc.assert(
      fc.property(games(), (game) => {
        throwUnless(parseGame(formatGame(game)).value).toEqual(game);
        throwUnless(gameFromJson(gameToJson(game)).value).toEqual(game);
      }),
    );
  });

  it('is written without the pictures that no square shows', () => {
    const game = { ...parseGame(`${HEAD}}`).value, pictures: new Map([['a', PICTURE]]) };
    expect(formatGame(game)).not.toContain('pictures');
  });

  for (const [rest, fault] of [
    ['"rules": {"sixAgian": true}', "2:11 rules.sixAgian: there is no such key; did you mean 'sixAgain'?"],
    ['"title": "🐍🐍", "Jumps": []', "2:16 Jumps: there is no such key; did you mean 'jumps'?"],
    ['"weather": 1', '2:1 weather: there is no such key'],
    ['"rows": 4', '2:1 rows: this key is given twice; the other is at 1:54'],
    ['"rules": {"bump": "true"}', '2:11 rules.bump: this must be true or false'],
    ['"rules": {"finish": "x"}', '2:11 rules.finish: this must be one of: "pass", "exact", "bounce"'],
    ['"rules": {"dice": []}', '2:11 rules.dice: there must be one die or two'],
    ['"rules": {"dice": [0]}', '2:20 rules.dice: this must be a whole number from 1 to 100'],
    ['"rules": {"dice": [6, 6], "sixAgain": true}', '2:27 rules.sixAgain: this rule needs one die'],
    ['"jumps": [[2, 9.5]]', '2:11 jumps: a snake or ladder must be two whole numbers'],
    ['"jumps": [[2, 21]]', "2:15 jumps: square '21' is outside the board"],
    ['"squares": {"21": {}}', '2:13 squares.21: this is not a square'],
    ['"squares": {"20": {"action": "miss"}}', '2:20 squares.20.action: the last square can have no action'],
    ['"squares": {"3": {"action": "move"}}', "2:19 squares.3.action: the key 'by' is missing"],
    ['"squares": {"3": {"by": 1}}', '2:19 squares.3.by: this key belongs only with'],
    ['"squares": {"3": {"action": "move", "by": -3}}', "2:13 squares.3: square '0' is outside"],
    ['"squares": {"3": {"action": "move", "by": 0}}', '2:13 squares.3: a snake or ladder starts and ends'],
    [
      '"squares": {"3": {"action": "move", "by": 1}}, "jumps": [[3, 9]]',
      '2:13 squares.3: two snakes or ladders start',
    ],
    [
      '"squares": {"3": {"action": "move", "by": 1}}, "jumps": [[4, 9]]',
      '2:13 squares.3: a snake or ladder ends on',
    ],
    ['"squares": {"3": {"picture": "cow"}}', "2:19 squares.3.picture: the file has no picture named 'cow'"],
    ['"pictures": {"cow": "cow.png"}', '2:14 pictures.cow: a picture must be a PNG, JPEG or SVG'],
    [`"title": "${'a'.repeat(121)}"`, '2:1 title: this text is longer than the limit of 120'],
    ['"jumps": [[2, 9],]', "2:18 this is not valid JSON at ']'"],
    ['"title": "Far', '2:10 the file ends before the game does'],
    [`"jumps": ${'['.repeat(1e5)}`, '2:25 jumps: the file has more values'],
  ]) {
    it(`names the fault of ${rest.slice(0, 70)}`, () => {
      const faults = faultsOf(`${HEAD},\r\n${rest}}`);
      expect(faults.map((found) => found.slice(0, fault.length))).toEqual([fault]);
    });
  }

  it('lists all faults in its own order', () => {
    expect(faultsOf('{"format": "snake-game", "version": 1,\n"title": 1,\n"rows": 101}')).toEqual([
      "1:1 the key 'columns' is missing",
      '2:1 title: this must be a text in quotation marks',
      '3:1 rows: this must be a whole number from 1 to 100',
    ]);
  });

  it('of a newer version is refused as such, whatever its keys', () => {
    expect(faultsOf('{"cards": [], "format": "snake-game", "version": 2}')).toEqual([
      '1:39 version: this game file is of the newer version 2; update the program to open it',
    ]);
  });
});

describe('An SVG', () => {
  it('may refer to its own parts, but to no file', () => {
    const inside = [
      '<use href="#a"/>',
      `<g fill="url('#a')"/>`,
      '<image href="data:image/png;base64,AA"/>',
      '<!DOCTYPE svg PUBLIC "svg" "svg11.dtd">',
    ];
    const outside = [
      '<image xlink:href="cow.png"/>',
      '<g fill="url(a.svg#a)"/>',
      '<style>@import "a.css";</style>',
      '<!ENTITY a SYSTEM "a.txt">',
    ];
    expect([...inside, ...outside].filter(refersOutside)).toEqual(outside);
  });
});
