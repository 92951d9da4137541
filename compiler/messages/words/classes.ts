/** C++'s classes and overloads. */

import { type Entries, quoted, type Wording } from "./wording.ts";

function taking(types: string): Wording {
  return types ? { en: `(${types})`, zh: `参数为 (${types}) ` } : { en: "no arguments", zh: "不带参数" };
}

export const CLASSES = {
  "no-matching-function": (name: string, types: string) => ({
    en: `There is no ${quoted(name)} that takes ${taking(types).en}: compare the call with its declarations`,
    zh: `没有${taking(types).zh}的 ${quoted(name)}：请对照它的声明`,
  }),
  "no-matching-constructor": (type: string, types: string) => ({
    en: `There is no constructor of ${type} that takes ${taking(types).en}: add one, or give the arguments of one that it has`,
    zh: `${type} 没有${taking(types).zh}的构造函数：请添加一个，或者按已有的构造函数给出参数`,
  }),
  "no-constructor": (type: string) => ({
    en: `${type} has no constructor for these arguments: add one, or leave them out`,
    zh: `${type} 没有接受这些参数的构造函数：请添加一个，或者去掉这些参数`,
  }),
  "list-for-constructor": (type: string) => ({
    en: `${type} is set up by a constructor, not by a list: put the values between ( and )`,
    zh: `${type} 要用构造函数初始化，不能用列表：请把值写在 ( 和 ) 之间`,
  }),
  "inaccessible-member": (name: string, access: "private" | "protected", type: string) => ({
    en: `${quoted(name)} is a ${access} member of ${type}, so it cannot be used here: declare it under public:, or use a member function`,
    zh: `${quoted(name)} 是 ${type} 的 ${access} 成员，不能在这里使用：请把它声明在 public: 下面，或者通过成员函数使用`,
  }),
  "not-member-or-base": (name: string, type: string) => ({
    en: `${quoted(name)} is not a member or a base of ${type || "a class"}: check its spelling`,
    zh: `${quoted(name)} 不是${type ? ` ${type} ` : "类"}的成员或基类：请检查拼写`,
  }),
  "this-outside-method": () => ({
    en: "Only a member function has a this: put the class's name and :: before the function's, or pass the object",
    zh: "只有成员函数里才有 this：请在函数名前加上类名和 ::，或者把对象作为参数传入",
  }),
  "member-without-object": (name: string) => ({
    en: `${quoted(name)} belongs to an object, and there is none here: name an object and a . before it`,
    zh: `${quoted(name)} 属于对象，而这里没有对象：请在它前面写上对象名和 .`,
  }),
  "method-without-object": (name: string, type: string) => ({
    en: `${quoted(name)} is a member of ${type}, so it needs an object: name one and a . before it`,
    zh: `${quoted(name)} 是 ${type} 的成员，必须通过对象调用：请在它前面写上对象名和 .`,
  }),
  "undeclared-method": (type: string, name: string) => ({
    en: `${type} declares no ${quoted(name)} with these parameters: make the two agree`,
    zh: `${type} 里没有声明带这些参数的 ${quoted(name)}：请让声明和定义一致`,
  }),
  "not-static-member": (name: string, type: string) => ({
    en: `${quoted(name)} is not a static member of ${type}: declare it static in the class, or set it in a constructor`,
    zh: `${quoted(name)} 不是 ${type} 的静态成员：请在类里把它声明为 static，或者在构造函数里赋值`,
  }),
  "destructor-name": (name: string) => ({
    en: `The destructor must be called ~${name}: rename it`,
    zh: `析构函数必须叫 ~${name}：请改名`,
  }),
  "pure-not-virtual": () => ({
    en: "Only a virtual function can be declared = 0: put virtual before it",
    zh: "只有虚函数才能声明为 = 0：请在前面加上 virtual",
  }),
  "abstract-class": (type: string, name: string) => ({
    en: `${type} is abstract: ${quoted(name)} has no body. Give it one, here or in a derived class`,
    zh: `${type} 是抽象类：${quoted(name)} 没有函数体。请在这个类或派生类里写出函数体`,
  }),
  "undefined-base": (name: string) => ({
    en: `${quoted(name)} is not a class that has been defined: define it above`,
    zh: `${quoted(name)} 不是已经定义的类：请在前面定义它`,
  }),
  "delete-without-pointer": (type: string) => ({
    en: `delete needs a pointer, not ${type}: give it the pointer that new gave`,
    zh: `delete 只能用于指针，而不是 ${type}：请传入 new 得到的指针`,
  }),
} satisfies Entries;
