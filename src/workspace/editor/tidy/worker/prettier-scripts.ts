import type { AstPath, Plugin, Printer } from 'prettier';
import { parsers } from 'prettier/plugins/babel';
import * as estreePlugin from 'prettier/plugins/estree';

const estree: Printer = estreePlugin.printers.estree;

/** Prettier would write `if ((x = 5))`, which tells Problems that the `=` is meant. */
const isBareAssignmentAsTest = ({ key, node }: AstPath): boolean =>
  key === 'test' && node.type === 'AssignmentExpression' && !node.extra?.parenthesized;

const print: Printer['print'] = (path, ...rest) =>
  isBareAssignmentAsTest(path)
    ? rest[0].originalText.slice(path.node.start, path.node.end)
    : estree.print(path, ...rest);

export const plugin: Plugin = {
  ...estreePlugin,
  parsers,
  printers: { estree: { ...estree, print } },
};
