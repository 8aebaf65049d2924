"""`python -m unittest`, with a JUnit report at the path that is its first argument."""
import os
import sys
import traceback
import unittest
from xml.etree import ElementTree

report = os.path.abspath(sys.argv.pop(1))
suite = ElementTree.Element("testsuite", name="unittest")


class Result(unittest.TextTestResult):
    def note(self, test, outcome, message="", details=""):
        """A test is one case, however many of its subtests fail."""
        owner, _, name = getattr(test, "test_case", test).id().rpartition(".")
        names = {"classname": owner, "name": name}
        if len(suite) == 0 or suite[-1].attrib != names:
            ElementTree.SubElement(suite, "testcase", names)
        if outcome:
            ElementTree.SubElement(suite[-1], outcome, message=message).text = details

    def note_error(self, test, outcome, error):
        message = "".join(traceback.format_exception_only(*error[:2]))
        self.note(test, outcome, message, f"{test}\n{self._exc_info_to_string(error, test)}")

    def addSuccess(self, test):
        super().addSuccess(test)
        self.note(test, None)

    def addFailure(self, test, error):
        super().addFailure(test, error)
        self.note_error(test, "failure", error)

    def addError(self, test, error):
        super().addError(test, error)
        self.note_error(test, "error", error)

    def addSubTest(self, test, subtest, error):
        super().addSubTest(test, subtest, error)
        if error:
            self.note_error(subtest, "failure", error)

    def addSkip(self, test, reason):
        super().addSkip(test, reason)
        self.note(test, "skipped", str(reason))

    def addExpectedFailure(self, test, error):
        super().addExpectedFailure(test, error)
        self.note(test, "skipped", "It is expected to fail.")

    def addUnexpectedSuccess(self, test):
        super().addUnexpectedSuccess(test)
        self.note(test, "failure", "It is expected to fail, and passed.")


class Runner(unittest.TextTestRunner):
    resultclass = Result


sys.path[0] = sys.path[0] or os.getcwd()
result = unittest.main(module=None, testRunner=Runner, exit=False).result
ElementTree.ElementTree(suite).write(report, encoding="utf-8")
sys.exit(not result.wasSuccessful())
