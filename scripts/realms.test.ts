import ts from 'typescript';
import { expect, test } from 'vitest';
import { filesIn } from '../src/node/files-in';

function project(path: string) {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: () => {} };
  return ts.getParsedCommandLineOfConfigFile(ts.sys.resolvePath(path), {}, host);
}

const realms = project('tsconfig.realms.json').projectReferences.map(({ path }) =>
  project(`${path}/tsconfig.json`),
);

/** What the realms that check a file keep from it. test-support/realms holds them to that. */
function lacks(name: string) {
  const files = realms
    .map(({ fileNames }) => fileNames)
    .filter((names) => names.some((each) => each.endsWith(`/src/${name}`)));
  return ['dom', 'node'].filter((what) =>
    files.flat().some((each) => each.endsWith(`/realms/no-${what}.ts`)),
  );
}

test('every file is type-checked in its own realm', () => {
  const names = filesIn('src').filter((name) => /^(?!pages\/).*(?<!\.test)\.tsx?$/.test(name));
  expect(names).toContain('core/rpc.ts');
  for (const name of names) {
    const isPortable = /^(core|i18n)\/|\/worker\//.test(name);
    const expected = isPortable ? ['dom', 'node'] : [name.startsWith('node/') ? 'dom' : 'node'];
    expect(lacks(name), name).toEqual(expected);
  }
});
