import { projectPath, tempFolder, writeFile } from './support/files.ts';
import { run, shell, tool } from './support/program.ts';
import { openSnake } from './support/snake.ts';

/** A PATH on which every tool that builds or installs fails loudly. */
function pathWithoutBuildTools() {
  const folder = tempFolder();
  for (const name of ['node', 'npm', 'npx', 'sudo', 'apt-get']) {
    tool('chmod', '+x', writeFile(`${folder}/${name}`, `#!/bin/sh\necho ${name} was called >&2\nexit 1\n`));
  }
  return `${folder}:${tool('printenv', 'PATH')}`;
}

/** Unpacks snake.tar into a folder with an awkward name, and returns the options to run commands there. */
function unpack() {
  const cwd = `${tempFolder()}/première partie`;
  tool('mkdir', cwd);
  tool('tar', '-xf', projectPath('snake.tar'), '-C', cwd);
  return { cwd, env: { PATH: pathWithoutBuildTools() } };
}

describe('snake.tar', () => {
  it('plays after make, with no Node or sudo, though its bundle looks older than its source', async () => {
    const there = unpack();
    const made = await run(shell('find dist -exec touch -d 2001-01-01 {} + && make'), there);
    expect([made.status, made.stderr]).toEqual([0, '']);
    const game = await openSnake(['./snake', 'data/boards/classic.txt'], there);
    await game.move('1', 38);
  });

  it('leaves a second make nothing to do', async () => {
    const { status, stdout } = await run(shell('make >/dev/null && make'), unpack());
    expect([status, stdout]).toEqual([0, "make: Nothing to be done for 'all'.\n"]);
  });

  it('is built again once its source changes', async () => {
    const { stdout } = await run(shell('echo >>src/snake/solitaire/main.ts && make --dry-run'), unpack());
    expect(stdout).toContain('node build.mjs');
  });
});
