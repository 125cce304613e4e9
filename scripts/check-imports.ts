// Part of `npm run lint`.
import { importViolations } from './import-violations';

const violations = await importViolations('.');
for (const violation of violations) console.error(violation);
process.exitCode = violations.length > 0 ? 1 : 0;
