import { readText, tempFile, tempFolder, writeFile } from '../../../e2e/support/files.ts';
import { click, press, toggleNumLock, useLayout } from '../../../e2e/support/input.ts';
import { boardFile, CLEAN_EXIT, HELP, play } from '../../../e2e/support/snake.ts';
import { untilMatch } from '../../../e2e/support/wait.ts';

const TOP_ROW_KEYCODES = [10, 11, 12, 13, 14, 15, 16, 17, 18];
const KEYPAD_KEYCODES = [87, 88, 89, 83, 84, 85, 79, 80, 81];

/** Presses the keys for 1 to 9 in turn, and checks the pawn and the die after each. */
async function expectOneToNine(game, keys) {
  const die = await game.find('Die');
  let square = 0;
  for (const [index, key] of keys.entries()) {
    square += index + 1;
    await game.move(key, square);
    expect(die.description).toBe(String(index + 1));
  }
}

describe('the keys 1 to 9 move that far', () => {
  it('on the top row, while 0 and letters do nothing', async () => {
    const game = await play('10');
    press('0', 'a');
    await expectOneToNine(game, [...'123456789']);
    await game.says('9 moves');
  });

  it('on the keypad, without Num Lock', async () => expectOneToNine(await play('10'), KEYPAD_KEYCODES));

  it('on the keypad, with Num Lock', async () => {
    toggleNumLock();
    await expectOneToNine(await play('10'), KEYPAD_KEYCODES);
  });

  it('on AZERTY, without Shift', async () => {
    useLayout('fr');
    await expectOneToNine(await play('10'), TOP_ROW_KEYCODES);
  });

  it('after a click on the board, and after Tab', async () => {
    const game = await play('10');
    game.board.click();
    await game.move('1', 1);
    press('Tab');
    await game.move('3', 4);
  });

  it('with Help open, and with the menu open', async () => {
    const game = await play('10');
    (await game.find('Help')).click();
    await game.dialog(HELP);
    await game.move('5', 5);
    press('Escape');
    await game.dialogsClosed();
    (await game.find('Menu')).click();
    await game.find('Restart');
    await game.move('5', 10);
  });
});

describe('the buttons:', () => {
  it('Move has the focus at first, so Space and Return move', async () => {
    const game = await play('10');
    expect((await game.find('Move')).is('focused')).toBeTrue();
    press('space');
    await game.says('1 move');
    press('Return');
    await game.says('2 moves');
  });

  it('F1 explains the pawn, snakes, ladders and keys with pictures, and Escape closes it', async () => {
    const game = await play('10');
    press('F1');
    const help = await game.dialog(HELP);
    for (const topic of [/pawn/i, /snake/i, /ladder/i, /1.{1,4}9/])
      expect(help.labels.join('\n')).toMatch(topic);
    const pictures = help.descendants.filter(({ role }) => ['drawing area', 'image', 'icon'].includes(role));
    expect(pictures.length).toBeGreaterThanOrEqual(3);
    press('Escape');
    await game.dialogsClosed();
    press('F1');
    await game.dialog(HELP);
    expect(game.dialogs.length).toBe(1);
  });

  for (const [name, quit] of Object.entries({
    Quit: (button) => click(button),
    'Ctrl+Q': () => press('ctrl+q'),
  })) {
    for (const withHelp of [false, true]) {
      it(`${name} ends the program${withHelp ? ' while Help is open' : ''}`, async () => {
        const game = await play('10');
        const button = (await game.find('Quit')).centre;
        if (withHelp) {
          press('F1');
          await game.dialog(HELP);
        }
        quit(button);
        expect(await game.ended()).toEqual(CLEAN_EXIT);
      });
    }
  }

  it('closing the window during motion ends the program', async () => {
    const game = await play('10 9 90', { animations: true });
    await game.move('9', 90);
    press('alt+F4');
    expect(await game.ended()).toEqual(CLEAN_EXIT);
  });
});

describe('the menu:', () => {
  it('Restart and Ctrl+R start again', async () => {
    const game = await play('10');
    await game.move('5', 5);
    (await game.find('Menu')).click();
    (await game.find('Restart')).click();
    await game.at(0);
    await game.move('3', 3);
    await game.says('1 move');
    await game.move('ctrl+r', 0);
  });

  it('the look and the sound are remembered, whether chosen there or by key', async () => {
    const env = { XDG_CONFIG_HOME: tempFolder() };
    const stored = () => readText(`${env.XDG_CONFIG_HOME}/snake/settings.json`);
    const first = await play('10', { env });
    press('F10');
    (await first.find('Vintage')).activate();
    await untilMatch(stored, '{"version":1,"look":"vintage","sound":true}\n');
    press('ctrl+m');
    await untilMatch(stored, /"sound":false/);
    first.kill();
    await play('10', { env });
    press('ctrl+l', 'ctrl+m');
    await untilMatch(stored, '{"version":1,"look":"night","sound":true}\n');
  });

  it('damaged settings do not stop the game, and are set aside at the next choice', async () => {
    const env = { XDG_CONFIG_HOME: tempFolder() };
    writeFile(`${env.XDG_CONFIG_HOME}/snake/settings.json`, '{"version":1,"look":"tartan","sound":true}');
    const game = await play('10', { env });
    press('ctrl+l');
    await game.dialog(/set aside \(it is damaged at look\)/);
  });

  it('Open Board… starts a game on another board', async () => {
    const game = await play('10');
    await game.move('5', 5);
    (await game.find('Menu')).click();
    (await game.find('Open Board…')).click();
    await game.chooseFile(boardFile('4 2 11'));
    await game.dialogsClosed();
    await game.at(0);
    press('2');
    await untilMatch(() => game.board.description, /^Square 11 of 16/);
  });

  it('the chooser keeps its digits, a bad file gets a dialog, and the game goes on', async () => {
    const game = await play('10');
    await game.move('5', 5);
    press('ctrl+o');
    await game.chooseFile(tempFile('123.txt', '10 4 <b>&'));
    await game.dialog(/<b>&/);
    await game.move('1', 6);
    press('Escape');
    await game.dialogsClosed();
    await game.move('1', 7);
    await game.says('3 moves');
  });
});
