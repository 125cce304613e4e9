import { testRewinding } from './support/rewinding';

testRewinding(2);
