/** Where projects usually keep their tests. */
import { matcher } from "../../workspace/globs.ts";

export const testFolders = "**/{test,tests,spec,__tests__,__mocks__,__snapshots__}/**";
export const testFiles =
  "**/{*.test.*,*.spec.*,*.test-d.ts,*_test.*,*-test.*js,test-*.*js," +
  "test_*.py,test.*,tests.py,conftest.py}";

export const isTest = matcher([testFolders, testFiles]);
