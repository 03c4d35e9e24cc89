// The real `pio run` on a copy of the project. A small platform stands in for Espressif's, which needs the network.
import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../desktop/package-root.ts';
import { scratchFolder } from '../../desktop/testing/commands.ts';
import { describeWith } from '../../desktop/testing/needs.ts';

const SCONS = { name: 'tool-scons', version: '4.40801.0' };

const STAND_INS = {
  'platform/platform.json': JSON.stringify({ name: 'standin', title: 'Stand-in', description: '', version: '1.0.0' }),
  'platform/builder/main.py': `env = DefaultEnvironment()
for tool in ("gcc", "g++", "gnulink"): env.Tool(tool)
env.Append(CXXFLAGS=["-std=gnu++11"])
Default(env.BuildProgram())
`,
  // Debian's SCons, as the package that PlatformIO would download.
  'core/packages/tool-scons/package.json': JSON.stringify(SCONS),
  'core/packages/tool-scons/.piopm': JSON.stringify({
    type: 'tool',
    ...SCONS,
    spec: { owner: 'platformio', name: SCONS.name },
  }),
  'core/packages/tool-scons/scons.py': `import sys
sys.path.append("/usr/lib/python3/dist-packages")
import SCons.Script
SCons.Script.main()
`,
};

function copyOfProject() {
  const root = scratchFolder();
  for (const name of ['firmware', 'shared', 'platformio.ini'])
    cpSync(join(PACKAGE_ROOT, name), join(root, name), { recursive: true });
  for (const [path, text] of Object.entries(STAND_INS)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  appendFileSync(
    join(root, 'platformio.ini'),
    `
[env:standin]
platform = symlink://platform
build_src_filter = \${env:cardputer.build_src_filter} -<boards/cardputer/> +<boards/scripted/>
build_unflags = \${env:cardputer.build_unflags}
build_flags = \${env:cardputer.build_flags}
extra_scripts = \${env:cardputer.extra_scripts}
`,
  );
  return root;
}

/** With no network at all, since PlatformIO probes public addresses. */
function pio(root, ...args) {
  const env = {
    PATH: process.env.PATH,
    HOME: root,
    PLATFORMIO_CORE_DIR: join(root, 'core'),
    PLATFORMIO_SETTING_ENABLE_TELEMETRY: 'no',
  };
  const { status, stdout, stderr } = spawnSync('unshare', ['--net', '--map-root-user', 'pio', ...args], {
    cwd: root,
    env,
    encoding: 'utf8',
  });
  return { status, stdout, output: stdout + stderr };
}

describeWith(['pio', 'scons', 'unshare', 'g++'], 'PlatformIO', () => {
  test('reads the pinned platform and libraries', () => {
    const root = copyOfProject();
    const sections = Object.fromEntries(JSON.parse(pio(root, 'project', 'config', '--json-output').stdout));
    expect(Object.fromEntries(sections['env:cardputer'])).toMatchObject({
      platform: 'espressif32@6.12.0',
      board: 'm5stack-stamps3',
      lib_deps: ['m5stack/M5Cardputer@1.1.1', 'm5stack/M5Unified@0.2.17', 'm5stack/M5GFX@0.2.24'],
    });
    expect(pio(root, 'project', 'config', '--lint').output).toContain('is free from linting errors');
  });

  test("builds with the project's filter and flags, also from a checkout with Windows line ends", () => {
    const root = copyOfProject();
    const table = join(root, 'shared/spec/table.ts');
    writeFileSync(table, readFileSync(table, 'utf8').replaceAll('\n', '\r\n'));
    const { status, output } = pio(root, 'run', '-e', 'standin');
    expect(status, output).toBe(0);
    expect(spawnSync(join(root, '.pio/build/standin/program'), { input: 'status\n' }).stdout.toString()).toContain(
      'state: idle',
    );
  });

  test('refuses stale headers, and builds nothing', () => {
    const root = copyOfProject();
    appendFileSync(join(root, 'shared/spec/table.ts'), '\n');
    const { status, output } = pio(root, 'run', '-e', 'standin');
    expect(output).toContain('stale: shared/spec/table.ts changed.\nRun `npm run gen` first.');
    expect(status).toBe(1);
    expect(existsSync(join(root, '.pio/build/standin/src'))).toBe(false);
  });
});
