// The same property, with many more sequences.
import { testRewinding } from './support/rewinding';

testRewinding(25);
