// usage: node check-comments.mjs PATH...
// Fails unless every function, method, accessor, constructor and named arrow function has a /** block */.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { SyntaxKind } from 'typescript/ast';
import { API } from 'typescript/sync';

const DEFINITIONS = new Set([
  SyntaxKind.FunctionDeclaration,
  SyntaxKind.MethodDeclaration,
  SyntaxKind.Constructor,
  SyntaxKind.GetAccessor,
  SyntaxKind.SetAccessor,
]);
const FUNCTION_VALUES = new Set([SyntaxKind.ArrowFunction, SyntaxKind.FunctionExpression]);

/** The TypeScript and JavaScript files at or under a path. */
function sourceFiles(path) {
  if (statSync(path).isDirectory()) return readdirSync(path).flatMap((name) => sourceFiles(join(path, name)));
  return /\.m?[jt]s$/.test(path) ? [path] : [];
}

/**
 * The node that must carry the comment if `node` defines a named function, else undefined.
 * Callbacks, whether arguments or values in an object literal, are not definitions.
 */
function commentHolder(node) {
  if (DEFINITIONS.has(node.kind)) return node.body && node;
  if (!FUNCTION_VALUES.has(node.initializer?.kind)) return undefined;
  if (node.kind === SyntaxKind.PropertyDeclaration) return node;
  if (node.kind === SyntaxKind.VariableDeclaration) return node.parent.parent;
  return undefined;
}

/** One `FILE:LINE: message` for each function in the file that lacks its comment. */
function complaints(api, path) {
  const text = readFileSync(path, 'utf8');
  const found = [];
  /** Checks a node and all beneath it. */
  const visit = (node) => {
    const holder = commentHolder(node);
    if (holder && !holder.jsDoc?.length) {
      const line = text.slice(0, holder.getStart()).split('\n').length;
      found.push(`${path}:${line}: ${node.name?.text ?? 'constructor'} has no comment block`);
    }
    node.forEachChild(visit);
  };
  visit(api.createSourceFile(resolve(path), text).sourceFile);
  return found;
}

// TypeScript's API needs this from Node 20.16, and Debian 12 has Node 18.
process.getBuiltinModule ??= createRequire(import.meta.url);

const api = new API();
const found = process.argv
  .slice(2)
  .flatMap(sourceFiles)
  .flatMap((path) => complaints(api, path));
api.close();
for (const complaint of found) console.error(complaint);
process.exitCode = found.length > 0 ? 1 : 0;
