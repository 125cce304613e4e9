import { createContext, runInContext } from 'node:vm';
import { expect, test } from 'vitest';
import { STATICS } from './built-ins';
import { rewrite } from './rewrite';

test('only names that nothing declares are globals', () => {
  const { globals } = rewrite(
    'let a=(b,{c})=>[b,c,Map,{URL},document.title];try{}catch(d){d.parent}class e extends Error{}',
  );
  expect([...globals].sort()).toEqual(['Error', 'Map', 'Object', 'URL']);
});

test('what changes, and what is written to, stays the window’s', () => {
  expect(rewrite('onerror=null;Math.random=()=>({innerWidth});Math.max=0').code).toBe(
    'window.onerror=null;Math.random=()=>({innerWidth:window.innerWidth});Math.max=0',
  );
});

test('what is added to every object changes no loop, descriptor or proxy', () => {
  const { code } = rewrite(`{let a={size:1,b:2},c=[];for(let d in a)c[c.length]=d;
    Object.defineProperty(a,"e",{value:3});
    c+" "+a.e+" "+new Proxy(a,{}).b+" "+Object.getOwnPropertyDescriptor(a,"b").get}`);
  const context = createContext();
  runInContext(`var ${STATICS}={Object};Object.prototype.get=Object.prototype.size=()=>0`, context);
  expect(runInContext(code, context)).toBe('size,b 3 2 undefined');
});
