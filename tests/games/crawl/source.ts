import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { packageRoot } from '../../../src/host/home.ts';

// Reads the declarations of Crawl's source with the compiler's parser. The type checker would take many times as long.

const FOLDER = join(packageRoot, 'src/games/crawl');

export const SOURCES = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => join(FOLDER, name));

/** The screen has names of its own for how things look, and is not in the diagram. */
const FILES = SOURCES.filter((path) => !path.startsWith(join(FOLDER, 'screen'))).map((path) =>
  ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true),
);

type Named = ts.VariableDeclaration | ts.DeclarationStatement;

function declarationsIn(file: ts.SourceFile): Named[] {
  return file.statements
    .flatMap((node): readonly Named[] =>
      ts.isVariableStatement(node) ? node.declarationList.declarations : [node as ts.DeclarationStatement],
    )
    .filter(({ name }) => name);
}

const nameIn = (node: { name?: ts.Node }) => node.name!.getText();
const hasModifier = (node: ts.Declaration, flag: ts.ModifierFlags) => (ts.getCombinedModifierFlags(node) & flag) !== 0;

function declared(name: string): Named {
  const found = FILES.flatMap(declarationsIn).filter((node) => nameIn(node) === name);
  if (found.length !== 1) throw new Error(`${name} is declared ${found.length} times`);
  return found[0]!;
}

function firstInside<T extends ts.Node>(node: ts.Node, isWanted: (node: ts.Node) => node is T): T | undefined {
  return isWanted(node) ? node : ts.forEachChild(node, (child) => firstInside(child, isWanted));
}

/** The schema or list that a type such as `InferOutput<typeof x>` is taken from. */
function origin(node: ts.Node): Named {
  return declared(firstInside(node, ts.isTypeQueryNode)!.exprName.getText());
}

const signature = (name: string, { parameters }: ts.SignatureDeclaration) =>
  `${name}(${parameters.map((one) => (ts.isIdentifier(one.name) ? one.name.text : '_')).join(', ')})`;

function memberIn(member: ts.ClassElement | ts.TypeElement): string {
  if (ts.isMethodDeclaration(member)) return signature(nameIn(member), member);
  return nameIn(member) + ((member as ts.PropertySignature).questionToken ? '?' : '');
}

/** The public members that a class, an interface or a schema declares: `field`, `optionalField?` and `method(parameter)`. */
export function membersOf(name: string): string[] {
  const node = declared(name);
  if (ts.isInterfaceDeclaration(node)) return node.members.map(memberIn);
  if (ts.isClassDeclaration(node))
    return node.members.filter((one) => one.name && !hasModifier(one, ts.ModifierFlags.Private)).map(memberIn);
  return firstInside(origin(node), ts.isObjectLiteralExpression)!.properties.map(nameIn);
}

function wordsIn(node: ts.Node): string[] {
  if (ts.isStringLiteral(node)) return [node.text];
  if (ts.isTypeOperatorNode(node) && node.operator === ts.SyntaxKind.KeyOfKeyword)
    return firstInside(origin(node), ts.isObjectLiteralExpression)!.properties.map(nameIn);
  if (ts.isTypeQueryNode(node)) return wordsIn(origin(node));
  if (ts.isTypeReferenceNode(node)) return node.typeName.getText() === 'const' ? [] : wordsOf(node.typeName.getText());
  return node.getChildren().flatMap(wordsIn);
}

/** The strings of an enumeration. */
export function wordsOf(name: string): string[] {
  return wordsIn(declared(name));
}

/** Of an object type, an interface named, or an intersection of those. */
function fieldsIn(node: ts.TypeNode): readonly ts.TypeElement[] {
  if (ts.isParenthesizedTypeNode(node)) return fieldsIn(node.type);
  if (ts.isIntersectionTypeNode(node)) return node.types.flatMap(fieldsIn);
  if (ts.isTypeReferenceNode(node)) return (declared(node.typeName.getText()) as ts.InterfaceDeclaration).members;
  return (node as ts.TypeLiteralNode).members;
}

/** The other fields of each variant of a union, by the value of its first field. */
export function variantsOf(name: string): Record<string, string[]> {
  const { types } = firstInside(declared(name), ts.isUnionTypeNode)!;
  const variants = types.flatMap((variant) => {
    const [tag, ...fields] = fieldsIn(variant);
    return wordsIn(tag!).map((word) => [word, fields.map(memberIn)]);
  });
  return Object.fromEntries(variants);
}

/** What a file exports, apart from types: `value` and `function(parameter)`. */
export function exportsOf(path: string): string[] {
  const file = FILES.find(({ fileName }) => fileName === join(FOLDER, path))!;
  return declarationsIn(file)
    .filter((node) => hasModifier(node, ts.ModifierFlags.Export))
    .flatMap((node) => {
      if (ts.isFunctionDeclaration(node)) return [signature(nameIn(node), node)];
      if (!ts.isVariableDeclaration(node)) return [];
      const value = node.initializer!;
      return [ts.isArrowFunction(value) ? signature(nameIn(node), value) : nameIn(node)];
    });
}
