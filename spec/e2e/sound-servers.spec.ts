// Which sound servers the launchers name. A stand-in for gjs prints them, so none is contacted.
import { projectPath, tempFile, tempFolder, writeFile } from './support/files.ts';
import { run, shell, tool } from './support/program.ts';

const SYSTEM_WIDE = 'unix:/var/run/pulse/native';
const CONF = '.config/pulse/client.conf';

/** The list for a user with these files at home. */
async function serversWith(files, env = {}) {
  const home = tempFolder();
  for (const [path, text] of Object.entries({ [CONF]: '', ...files })) writeFile(`${home}/${path}`, text);
  tool('chmod', '+x', writeFile(`${home}/gjs`, '#!/bin/sh\nprintf %s "$PULSE_SERVER"\n'));
  const { stdout, stderr } = await run(shell('PATH=$HOME:$PATH exec "$1"', projectPath('bin/snake')), {
    env: { HOME: home, XDG_CONFIG_HOME: null, XDG_RUNTIME_DIR: '/user', PULSE_SERVER: null, ...env },
  });
  expect(stderr).toBe('');
  return stdout.replaceAll(home, '~');
}

describe('The sound servers', () => {
  it("are the user's own and then the system's, unless one is chosen", async () => {
    expect(await serversWith({ [CONF]: '; default-server = /a\n' })).toBe(
      `unix:/user/pulse/native ${SYSTEM_WIDE}`,
    );
    expect(await serversWith({}, { PULSE_RUNTIME_PATH: '/a' })).toBe(`unix:/a/native ${SYSTEM_WIDE}`);
    expect(await serversWith({ '.config/pulse/1-runtime/native': '' }, { XDG_RUNTIME_DIR: null })).toBe(
      `unix:~/.config/pulse/1-runtime/native ${SYSTEM_WIDE}`,
    );
  });

  it('are those of default-server, however it is typed', async () => {
    for (const text of [
      'default-server=/a /b',
      '\t default-server\t=  /a /b ; mine\n',
      'default-server = /a /b\r\n',
    ])
      expect(await serversWith({ [CONF]: text })).toBe('/a /b');
  });

  it('come from the first client.conf, what it includes and the folder beside it', async () => {
    const files = { [CONF]: 'default-server = /a\n' };
    const other = 'default-server = /b\n';
    expect(await serversWith({ ...files, '.pulse/client.conf': other })).toBe('/b');
    expect(await serversWith(files, { PULSE_CLIENTCONFIG: tempFile('mine', other) })).toBe('/b');
    expect(await serversWith({ ...files, [`${CONF}.d/1.conf`]: other })).toBe('/b');
    expect(await serversWith({ [CONF]: '.include more\n', '.config/pulse/more': other })).toBe('/b');
    expect(await serversWith({ [CONF]: `.include client.conf\n${other}` })).toBe('/b');
  });

  it('include the network only where client.conf asks for it', async () => {
    const files = { [CONF]: 'auto-connect-localhost = yes\nauto-connect-display = on\n' };
    expect(await serversWith(files, { DISPLAY: 'desk.invalid:0' })).toBe(
      `unix:/user/pulse/native ${SYSTEM_WIDE} tcp4:127.0.0.1 tcp6:[::1] desk.invalid`,
    );
  });

  it('are left alone when PULSE_SERVER names them', async () => {
    expect(await serversWith({ [CONF]: 'default-server = /a\n' }, { PULSE_SERVER: '/b' })).toBe('/b');
  });
});
