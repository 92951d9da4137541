/** Structures, unions, classes and enumerations. */

import { fail, Limit } from "../../messages/diagnostics.ts";
import type { Token } from "../../source/tokenize.ts";
import { type Meaning, Scope } from "../../tree/scope.ts";
import type { Variable } from "../../tree/tree.ts";
import {
  type Access,
  baseIn,
  CHAR,
  type Field,
  INT,
  type IntegerType,
  isComplete,
  POINTER_SIZE,
  type RecordType,
  recordIn,
  stepsToBase,
  type Type,
  typeName,
  UNSIGNED_CHAR,
  wrap,
} from "../../tree/types.ts";
import { completeClass } from "../classes/classes.ts";
import { fullExpression } from "../classes/objects.ts";
import { integerConstant } from "../expressions/expressions.ts";
import { peekQualifier, peekTypeName, qualifier, undeclared } from "../expressions/names.ts";
import type { Parser } from "../parser.ts";
import { attempt, recoverStatement } from "../recovery/recovery.ts";
import { declare, refuseUnsupported, typedef } from "./declarations.ts";
import { checkSize, type Declarator, declarator } from "./declarators.ts";
import { functionDeclaration, methodDeclaration } from "./functions.ts";
import { initializer } from "./initializers.ts";
import { type Specifiers, specifiers } from "./specifiers.ts";

/** In C, what a structure declares besides its members belongs to the scope around it. */
function homeScope(p: Parser): Scope {
  return p.cpp ? p.scope : p.scope.outsideClasses;
}

/** `enum` [ tag ] [ `{` name [ `=` constant ] { `,` ... } `}` ] */
export function enumSpecifier(p: Parser): Type {
  const { isShortEnum } = p.expect("enum");
  const tag = p.is("{") ? undefined : p.name();
  if (tag && !p.is("{")) return p.scope.findTag(tag.text) ?? INT;
  const enumerators = new Map<number, string>();
  const type: IntegerType = { ...INT, name: `enum ${tag?.text ?? ""}`.trim(), enumerators };
  if (tag) homeScope(p).tags.set(tag.text, type);
  p.expect("{");
  for (let value = 0; !p.is("}"); value++) {
    const name = p.name();
    value = wrap(p.accept("=") ? integerConstant(p, "enumerator") : value, INT);
    declare(p, name, { kind: "constant", value, type: p.cpp ? type : INT }, homeScope(p));
    if (!enumerators.has(value)) enumerators.set(value, name.text);
    if (!p.accept(",")) break;
  }
  p.expect("}");
  const holdsAll = (byte: IntegerType): boolean =>
    [...enumerators.keys()].every((each) => wrap(each, byte) === each);
  const byte = isShortEnum && [UNSIGNED_CHAR, CHAR].find(holdsAll);
  return byte ? Object.assign(type, byte, { name: type.name }) : type;
}

/** ( `struct` | `union` | `class` ) [ [ qualifier ] tag ] [ [ `:` base { `,` base } ] `{` { member } `}` ] */
export function recordSpecifier(p: Parser, isFriend: boolean): RecordType {
  const keyword = p.next();
  const outer = qualifier(p);
  const tag = p.is("{") ? undefined : p.name();
  const startsMember = p.peek().first && p.peek().kind === "name" && !p.isName();
  if (startsMember && !p.context && p.lacksOpeningBrace) p.supplyBrace();
  const defines = p.is("{") || (p.cpp && p.is(":"));
  const home = outer?.scope ?? (defines || (p.is(";") && !isFriend) ? homeScope(p) : p.scope.outsideClasses);
  let known = tag && (defines || outer ? home.tags.get(tag.text) : p.scope.findTag(tag.text));
  const { library } = p.compilation;
  const isMissing = !known;
  if (tag && isMissing && !defines && p.isName()) {
    library.search(tag.text);
    known = p.scope.findTag(tag.text);
  }
  // A tag that the program defines further on is its own, though the library has one of that name.
  if (
    tag &&
    known &&
    !p.inLibrary &&
    known === library.scope.tags.get(tag.text) &&
    isDefinedInFile(p, tag.text)
  )
    known = undefined;
  if (tag && known && isMissing) p.warn(tag, "missing-include-for-tag", `${keyword.text} ${tag.text}`);
  // A program's own `struct time;` is not the library's.
  if (tag && p.is(";") && !isFriend && !home.tags.has(tag.text)) known = undefined;
  if (tag && known && (known.kind !== "record" || (defines && known.complete))) {
    fail(tag, "defined-twice", tag.text);
  }
  const record = known?.kind === "record" ? known : newRecord(keyword.text, tag?.text ?? "", home);
  if (tag && !known) home.tags.set(tag.text, record);
  if (defines) p.nested(() => recordBody(p, record, keyword));
  return record;
}

function isDefinedInFile({ tokens }: Parser, tag: string): boolean {
  return tokens.some(
    ({ text }, i) => text === tag && tokens[i - 1]?.text === "struct" && tokens[i + 1]?.text === "{",
  );
}

function newRecord(keyword: string, name: string, home: Scope): RecordType {
  const scope = new Scope("class", home);
  const parts = {
    bases: [],
    fields: [],
    constructors: [],
    conversions: [],
    virtuals: [],
    friends: new Set<string>(),
  };
  scope.record = { kind: "record", keyword, name, size: 0, complete: false, depth: 1, scope, ...parts };
  return scope.record;
}

function accessWord(p: Parser): Access | undefined {
  return (["public", "protected", "private"] as const).find((word) => p.accept(word));
}

/** [ access ] [ `virtual` ] class. Every base is taken as public. */
function baseSpecifier(p: Parser, record: RecordType): void {
  const isVirtual = [p.accept("virtual"), accessWord(p) && p.accept("virtual")].some(Boolean);
  const at = p.peek();
  const found = peekTypeName(p) ?? undeclared(p, p.name());
  const base = found.type;
  if (base.kind !== "record" || !base.complete) fail(at, "undefined-base", at.text);
  p.position += found.length;
  const offset = record.size;
  const added = [{ type: base, offset: 0, steps: 0, isVirtual }, ...base.bases];
  const shared = added.find((each) => each.isVirtual && baseIn(record, each.type)?.isVirtual);
  if (shared) fail(at, "unsupported-shared-base", shared.type.name);
  record.bases.push(
    ...added.map((each) => ({ ...each, offset: offset + each.offset, steps: each.steps + 1 })),
  );
  if (record.bases.length > Limit.NESTING) fail(at, "too-many-bases", Limit.NESTING);
  record.size += base.size;
  record.depth = Math.max(record.depth, base.depth + 1);
  p.compilation.budget.spend(at, base.virtuals.length + base.conversions.length);
  record.conversions = [...record.conversions, ...base.conversions];
  if (offset === 0) Object.assign(record, { virtuals: [...base.virtuals], tableOffset: base.tableOffset });
}

/** The state of a class body. */
interface Members {
  record: RecordType;
  access: Access;
  /** How many bits of the last byte bit-fields have used, or 0. */
  bitsUsed: number;
}

function recordBody(p: Parser, record: RecordType, keyword: Token): void {
  const members: Members = { record, access: keyword.text === "class" ? "private" : "public", bitsUsed: 0 };
  for (let mark = ":"; p.accept(mark); mark = ",") baseSpecifier(p, record);
  p.expect("{");
  p.within(record.scope, () => {
    while (!p.accept("}")) {
      if (p.isAtEnd) p.expect("}");
      attempt(
        p,
        () => classItem(p, members),
        (error, start) => {
          recoverStatement(p, error, start, true);
          p.compilation.errors.spoil(typeName(record));
        },
      );
    }
  });
  // A destructor that the compiler adds may need a slot too.
  const hasVirtuals = [record, ...record.bases.map(({ type }) => type)].some(
    ({ virtuals }) => virtuals.length > 0,
  );
  if (hasVirtuals && record.tableOffset === undefined) {
    record.tableOffset = record.size;
    record.size += POINTER_SIZE;
  }
  record.size ||= 1;
  checkSize(keyword, record.size);
  if (record.depth > Limit.NESTING) fail(keyword, "structures-too-deep", Limit.NESTING);
  record.complete = true;
  if (p.cpp) completeClass(p, record, keyword);
}

/** access `:` | `;` | member-declaration */
function classItem(p: Parser, members: Members): void {
  const access = accessWord(p);
  if (access) {
    members.access = access;
    if (!p.accept(":")) p.report(p.peek(), ...p.lacking(":"));
  } else if (!p.accept(";")) memberDeclaration(p, members);
}

/** specifiers [ member-declarator { `,` member-declarator } ] `;` | method-definition */
function memberDeclaration(p: Parser, members: Members): void {
  refuseUnsupported(p);
  const { record, access } = members;
  if (accessDeclaration(p, members)) return;
  const common = specifiers(p);
  const isFriend = common.words.has("friend");
  if (common.explicit && p.accept(";")) {
    const { type } = common;
    if (type.kind === "record" && isFriend) record.friends.add(type.name);
    else if (type.kind === "record" && type.name === "") anonymousMember(p, members, type);
    return;
  }
  do {
    const declared = declarator(p, common);
    const { name, type } = declared;
    if (name && common.words.has("typedef")) typedef(p, name, { ...common, type });
    else if (name && type.kind === "function") {
      if (!p.cpp) fail(name, "function-in-structure");
      const head = { ...declared, name, type };
      if (isFriend) record.friends.add(name.text);
      if (
        isFriend ? functionDeclaration(p, common, head) : methodDeclaration(p, common, head, record, access)
      )
        return;
    } else if (name && isFriend) record.friends.add(name.text);
    else if (name && common.words.has("static")) staticMember(p, members, name, declared);
    else field(p, members, common, declared);
  } while (p.accept(","));
  if (!p.is("}")) p.expect(";");
}

/** `Base::name;` says who may use an inherited member. Every base is taken as public, so it changes nothing. */
function accessDeclaration(p: Parser, { record }: Members): boolean {
  const { record: base, length } = peekQualifier(p);
  if (!base || stepsToBase(record, base) < 1 || !p.isName(length) || !p.is(";", length + 1)) return false;
  p.position += length + 2;
  return true;
}

function declareMember(p: Parser, { record, access }: Members, name: Token, meaning: Meaning): void {
  declare(p, name, { ...meaning, owner: record, access });
}

function staticMember(p: Parser, members: Members, name: Token, { type, isConst }: Declarator): void {
  const { externals, constants } = p.compilation;
  const key = `${members.record.name}::${name.text}`;
  const variable: Variable = externals.get(key) ?? { name: key, type, at: name, isConst, storage: "static" };
  externals.set(key, variable);
  declareMember(p, members, name, { kind: "variable", variable });
  if (!p.is("=")) return;
  const setUp = fullExpression(p, () => initializer(p, variable) ?? p.missing("value"));
  if (setUp.kind === "assign" && setUp.right.kind === "number" && isConst) variable.value = setUp.right.value;
  constants.push(setUp);
}

/** Makes room for a member. Turbo C leaves no padding. */
function place(members: Members, type: Type): number {
  const { record } = members;
  const offset = record.keyword === "union" ? 0 : record.size;
  record.size = Math.max(record.size, offset + type.size);
  record.depth = Math.max(record.depth, (recordIn(type)?.depth ?? 0) + 1);
  members.bitsUsed = 0;
  return offset;
}

function anonymousMember(p: Parser, members: Members, type: RecordType): void {
  const offset = place(members, type);
  members.record.fields.push({ name: "", type, offset });
  for (const [text, inner] of type.scope.names) {
    if (inner.kind !== "field") continue;
    const field = { ...inner.field, offset: offset + inner.field.offset };
    declareMember(p, members, { ...p.peek(), text }, { kind: "field", field });
  }
}

function field(p: Parser, members: Members, { explicit }: Specifiers, { name, type }: Declarator): void {
  const at = name ?? p.peek();
  let where: Pick<Field, "offset" | "bits">;
  if (p.accept(":")) where = bitField(p, members, type);
  else if (!name || !explicit) p.missing(name ? "type" : "member");
  else if (isComplete(type) || type.kind === "array") where = { offset: place(members, type) };
  else fail(at, "incomplete-member", at.text, typeName(type));
  if (p.is("=")) fail(p.peek(), "member-initializer");
  if (!name) return;
  const made = { name: name.text, type, ...where };
  members.record.fields.push(made);
  declareMember(p, members, name, { kind: "field", field: made });
}

/** A bit-field may start in any byte, as long as one 16-bit word holds it. */
function bitField(p: Parser, members: Members, type: Type): Pick<Field, "offset" | "bits"> {
  const at = p.peek();
  const width = integerConstant(p, "bits");
  if (type.kind !== "integer" || width < 0 || width > 16) fail(at, "bad-bit-field");
  const { record } = members;
  const isUnion = record.keyword === "union";
  const shift = isUnion || width === 0 || members.bitsUsed + width > 16 ? 0 : members.bitsUsed;
  const offset = isUnion ? 0 : record.size - (shift > 0 ? 1 : 0);
  record.size = Math.max(record.size, offset + Math.ceil((shift + width) / 8));
  members.bitsUsed = (shift + width) % 8;
  return { offset, bits: { shift, width } };
}
