import { wrap } from '../intercept';

const PARTS = 'FullYear Month Date Day Hours Minutes Seconds Milliseconds'.split(' ');
/** A date in ISO form with no time is in UTC already, as is any text that names a zone. */
const HAS_ZONE = /^\d{4}(-\d\d){0,2}$|(Z|UTC?|GMT|[ECMP][SD]T|:\d\d(\.\d+)? ?[+-]\d\d:?\d\d)/;

const inUtc = ([locales, options]: unknown[]): unknown[] => [
  locales,
  { timeZone: 'UTC', ...(options as object) },
];

/** Makes local time UTC, so that a check's verdict is the same in every country. */
export function fixZone(): void {
  const Virtual = window.Date;
  const { prototype } = Virtual;
  for (const name of PARTS.flatMap((part) => [`get${part}`, `set${part}`])) {
    const utc = Reflect.get(prototype, name.replace(/et/, 'etUTC'));
    if (utc) Reflect.set(prototype, name, utc);
  }
  prototype.getTimezoneOffset = () => 0;
  const spell = (date: Date, form: string): string =>
    date.toUTCString().replace(/(\w+), (\d+) (\w+) (\S+) (\S+) GMT/, form);
  const [day, time] = ['$1 $3 $2 $4', '$5 GMT+0000 (Coordinated Universal Time)'];
  const forms = { toDateString: day, toTimeString: time, toString: `${day} ${time}` };
  for (const [name, form] of Object.entries(forms)) {
    wrap(prototype, name, (_call, _args, date: Date) => spell(date, form));
  }
  for (const name of ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString']) {
    wrap(prototype, name, (call, args) => call(...inUtc(args)));
  }

  const parse = (given: unknown): number => {
    const text = String(given).trim();
    if (HAS_ZONE.test(text)) return Virtual.parse(text);
    return Virtual.parse(/\dT\d/.test(text) ? `${text}Z` : `${text} UTC`);
  };
  const instantOf = (args: unknown[]): unknown[] => {
    if (args.length > 1) return [Reflect.apply(Virtual.UTC, undefined, args)];
    return typeof args[0] === 'string' ? [parse(args[0])] : args;
  };
  window.Date = new Proxy(Virtual, {
    construct: (Target, args, subclass) => Reflect.construct(Target, instantOf(args), subclass),
    get: (Target, key) => (key === 'parse' ? parse : Reflect.get(Target, key)),
  });
  Intl.DateTimeFormat = new Proxy(Intl.DateTimeFormat, {
    apply: (Target, _, args) => Reflect.construct(Target, inUtc(args)),
    construct: (Target, args, subclass) => Reflect.construct(Target, inUtc(args), subclass),
  });
}
