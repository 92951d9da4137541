/** C++'s classes and overloads. */

import { type Entries, quoted, type Wording } from "./wording.ts";

function taking(types: string): Wording {
  return types ? { en: `(${types})`, zh: `参数为 (${types}) ` } : { en: "no arguments", zh: "不带参数" };
}

export const CLASSES = {
  "no-matching-function": (name: string, types: string) => ({
    en: `There is no ${quoted(name)} that takes ${taking(types).en}`,
    zh: `没有${taking(types).zh}的 ${quoted(name)}`,
  }),
  "no-matching-constructor": (type: string, types: string) => ({
    en: `There is no constructor of ${type} that takes ${taking(types).en}`,
    zh: `${type} 没有${taking(types).zh}的构造函数`,
  }),
  "no-constructor": (type: string) => ({
    en: `${type} has no constructor for these arguments`,
    zh: `${type} 没有接受这些参数的构造函数`,
  }),
  "list-for-constructor": (type: string) => ({
    en: `${type} is set up by a constructor, not by a list`,
    zh: `${type} 要用构造函数初始化，不能用列表`,
  }),
  "inaccessible-member": (name: string, access: "private" | "protected", type: string) => ({
    en: `${quoted(name)} is a ${access} member of ${type}, so it cannot be used here`,
    zh: `${quoted(name)} 是 ${type} 的 ${access} 成员，不能在这里使用`,
  }),
  "not-member-or-base": (name: string, type: string) => ({
    en: `${quoted(name)} is not a member or a base of ${type || "a class"}`,
    zh: `${quoted(name)} 不是${type ? ` ${type} ` : "类"}的成员或基类`,
  }),
  "this-outside-method": () => ({ en: "Only a member function has a this", zh: "只有成员函数里才有 this" }),
  "member-without-object": (name: string) => ({
    en: `${quoted(name)} belongs to an object, and there is none here`,
    zh: `${quoted(name)} 属于对象，而这里没有对象`,
  }),
  "method-without-object": (name: string, type: string) => ({
    en: `${quoted(name)} is a member of ${type}, so it needs an object`,
    zh: `${quoted(name)} 是 ${type} 的成员，必须通过对象调用`,
  }),
  "undeclared-method": (type: string, name: string) => ({
    en: `${type} declares no ${quoted(name)} with these parameters`,
    zh: `${type} 里没有声明带这些参数的 ${quoted(name)}`,
  }),
  "not-static-member": (name: string, type: string) => ({
    en: `${quoted(name)} is not a static member of ${type}`,
    zh: `${quoted(name)} 不是 ${type} 的静态成员`,
  }),
  "destructor-name": (name: string) => ({
    en: `The destructor must be called ~${name}`,
    zh: `析构函数必须叫 ~${name}`,
  }),
  "pure-not-virtual": () => ({
    en: "Only a virtual function can be declared = 0",
    zh: "只有虚函数才能声明为 = 0",
  }),
  "abstract-class": (type: string, name: string) => ({
    en: `${type} is abstract: ${quoted(name)} has no body`,
    zh: `${type} 是抽象类：${quoted(name)} 没有函数体`,
  }),
  "undefined-base": (name: string) => ({
    en: `${quoted(name)} is not a class that has been defined`,
    zh: `${quoted(name)} 不是已经定义的类`,
  }),
  "delete-without-pointer": (type: string) => ({
    en: `delete needs a pointer, not ${type}`,
    zh: `delete 只能用于指针，而不是 ${type}`,
  }),
} satisfies Entries;
