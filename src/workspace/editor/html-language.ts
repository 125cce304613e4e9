// An `import()` of the whole package would keep the snippets and completions that it takes from the
// JavaScript package, and those would come with every editor.
export { htmlLanguage } from '@codemirror/lang-html';
