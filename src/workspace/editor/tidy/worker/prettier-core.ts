export { formatWithCursor } from 'prettier/standalone';
