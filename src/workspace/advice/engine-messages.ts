/** What a thrown error means, whichever engine worded it. */
export type Meaning = keyof typeof WORDINGS;

export interface Understood {
  meaning: Meaning;
  /** The name or expression that the message blames, if it says. */
  name?: string;
  /** The property that was wanted. */
  property?: string;
  value?: string;
}

// Each list has V8's wording first, then SpiderMonkey's and JavaScriptCore's where they differ.
const WORDINGS = {
  unknownName: [
    /^(?<name>\S+) is not defined/,
    /^assignment to undeclared variable (?<name>\S+)/,
    /^Can't find variable: (?<name>\S+)/,
  ],
  tooEarly: [
    /^Cannot access '(?<name>.+)' before initialization/,
    /^can't access lexical declaration [`'](?<name>.+)' before initialization/,
    /^Cannot access uninitialized variable/,
  ],
  constant: [
    /^Assignment to constant variable/,
    /^invalid assignment to const [`'](?<name>.+)'/,
    /^Attempted to assign to readonly property/,
  ],
  declaredTwice: [
    /Identifier '(?<name>.+)' has already been declared/,
    /^redeclaration of (?:\w+|non-configurable global property) (?<name>\S+)/,
    /^Can't create duplicate variable.*: '(?<name>.+)'/,
  ],
  notAList: [
    /^(?<name>.+?) is not iterable/,
    /^can't access property Symbol\.iterator/,
    /^undefined is not a function \(near '.* of |^Spread syntax requires/,
    /is not an object \(evaluating '(\S+ of .*|\[.*\])'\)/,
  ],
  nothingThere: [
    /^Cannot (?:read|set) properties of (?<value>\w+) \(\w+ '(?<property>.*)'\)/,
    /^Cannot destructure property '(?<property>.*)' of .* as it is (?<value>\w+)/,
    /^can't access property "?(?<property>.*?)"?, (?<name>.+) is (?<value>undefined|null)$/,
    /^can't access property "?(?<property>.*?)"? of (?<value>undefined|null)$/,
    /^(?<name>\S+|\(destructured parameter\)) is (?<value>undefined|null)$/,
    /^(?<value>undefined|null) is not an object \(evaluating '(?<name>[^=]+)\.(?<property>[\w$]+)/,
    /^(?<value>undefined|null) is not an object|^Right side of assignment cannot be destructured/,
  ],
  needsFunction: [
    /^(?<name>\w+) needs a function, but was given/,
    /^undefined is not a function$|^Array\.prototype\.\w+ callback must be a function/,
  ],
  notAFunction: [/^(?<name>.+?) is not a function/],
  needsNew: [
    /^Class constructor \S+ cannot be invoked without 'new'|^Constructor \S+ requires 'new'/,
    /^class constructors must be invoked with .new.|constructor without new is (forbidden|invalid)/,
    /^Cannot call a class constructor.* without \|new\|/,
  ],
  notAClass: [/ is not a constructor/],
  superFirst: [/^must call super constructor/i, /^'super\(\)' must be called/],
  recursion: [/^Maximum call stack size exceeded/, /^too much recursion/],
  arrayLength: [/^invalid array length/i, /^Array (length must be|size is not) a /],
  emptyReduce: [/^reduce of empty array/i],
  negativeRadius: [/radius provided \(.*\) is negative/, /Negative radius/],
  /** WebKit says this of a negative radius, and of much else. */
  outOfRange: [/^The index is not in the allowed range/],
  tooFewArguments: [/\d+ arguments? required, but only/, /^Not enough arguments/],
  notAPicture: [/drawImage/],
  noCookies: [/'cookie'|^Document\.cookie/],
} satisfies Record<string, RegExp[]>;

export function understand(message: string): Understood | undefined {
  for (const [meaning, patterns] of Object.entries(WORDINGS)) {
    for (const pattern of patterns) {
      const match = pattern.exec(message);
      if (match) return { meaning: meaning as Meaning, ...match.groups };
    }
  }
  return undefined;
}
