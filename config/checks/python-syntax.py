"""Compiles the files listed on stdin, without running them, and prints their syntax errors."""
import json
import sys

faults = []
for item in json.load(sys.stdin.buffer):
    try:
        with open(item["file"], "rb") as source:
            compile(source.read(), item["path"], "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line = getattr(error, "lineno", None) or 1
        message = getattr(error, "msg", None) or str(error)
        faults.append({"path": item["path"], "line": line, "message": message})
json.dump(faults, sys.stdout)
