"""Compares what some Python files import and call with what others declare. Nothing is run."""
import ast
import inspect
import json
import sys

faults = []
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def report(path, line, message):
    faults.append({"path": path, "line": line, "message": message})


def parse(item):
    try:
        with open(item["file"], "rb") as source:
            return ast.parse(source.read())
    except (SyntaxError, ValueError) as error:
        report(item["path"], getattr(error, "lineno", None) or 1, str(error))
        return ast.parse("")


def module_of(path):
    parts = path.rsplit(".", 1)[0].split("/")
    return ".".join(parts[:-1] if parts[-1] == "__init__" else parts)


def declarations(node):
    """Each name that a module or class binds, with its definition where it has a single one."""
    names = {}
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (*FUNCTIONS, ast.ClassDef)):
            found = {child.name: child}
        elif isinstance(child, ast.alias):
            found = {(child.asname or child.name).split(".")[0]: None}
        elif isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store):
            found = {child.id: None}
        else:
            found = declarations(child)
        names.update({name: None if name in names else it for name, it in found.items()})
    return names


def signature_of(definition):
    """None where a decorator or a base class may have changed it."""
    if definition is None or definition.decorator_list:
        return None
    if isinstance(definition, ast.ClassDef):
        whole = signature_of(declarations(definition).get("__init__"))
        return whole and whole.replace(parameters=list(whole.parameters.values())[1:])
    given, kinds = definition.args, inspect.Parameter
    ordered = [(it, kinds.POSITIONAL_ONLY) for it in given.posonlyargs]
    ordered += [(it, kinds.POSITIONAL_OR_KEYWORD) for it in given.args]
    defaults = [None] * (len(ordered) - len(given.defaults)) + given.defaults
    rows = [(*pair, default) for pair, default in zip(ordered, defaults)]
    rows.append((given.vararg, kinds.VAR_POSITIONAL, None))
    rows += [(it, kinds.KEYWORD_ONLY, d) for it, d in zip(given.kwonlyargs, given.kw_defaults)]
    rows.append((given.kwarg, kinds.VAR_KEYWORD, None))
    return inspect.Signature(
        kinds(it.arg, kind, default=... if default else kinds.empty)
        for it, kind, default in rows
        if it
    )


def find_module(name):
    """The import root is unknown, so `api` may be src/api.py, unless src is a package."""
    fitting = (it for it in modules if f".{it}".endswith(f".{name}"))
    return next((modules[it] for it in fitting if it[: -len(name) - 1] not in modules), None)


def imports_of(tree, path):
    """The full dotted name behind each imported name, with the line of its import."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for it in node.names:
                top = it.name.split(".")[0]
                yield it.asname or top, it.name if it.asname else top, node.lineno
        elif isinstance(node, ast.ImportFrom):
            package = path.split("/")[: -node.level] if node.level else []
            module = ".".join(package + ([node.module] if node.module else []))
            for it in node.names:
                for name in (find_module(module) or []) if it.name == "*" else [it.name]:
                    yield it.asname or name, f"{module}.{name}".lstrip("."), node.lineno


def dotted(node, imported):
    if isinstance(node, ast.Attribute):
        outer = dotted(node.value, imported)
        return outer and f"{outer}.{node.attr}"
    return imported.get(node.id) if isinstance(node, ast.Name) else None


def look_up(full_name, path, line):
    module, _, name = (full_name or "").rpartition(".")
    names = find_module(module) if module else None
    if names is None or find_module(full_name) is not None:
        return None
    used.add(full_name)
    is_open = "*" in names or "__getattr__" in names or name.startswith("__")
    if name not in names and not is_open:
        report(path, line, f"{module} declares no '{name}'.")
    return names.get(name)


def check_call(call, definition, path):
    signature = signature_of(definition)
    spread = any(isinstance(it, ast.Starred) for it in call.args)
    if signature is None or spread or any(it.arg is None for it in call.keywords):
        return
    try:
        signature.bind(*call.args, **{it.arg: it for it in call.keywords})
    except TypeError as error:
        report(path, call.lineno, f"{definition.name}({', '.join(signature.parameters)}): {error}.")


def check_file(item):
    path, tree = item["path"], parse(item)
    imported = {}
    for local, full_name, line in imports_of(tree, path):
        imported[local] = full_name
        look_up(full_name, path, line)
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
            look_up(dotted(node, imported), path, node.lineno)
        elif isinstance(node, ast.Call):
            module, _, name = (dotted(node.func, imported) or "").rpartition(".")
            check_call(node, (find_module(module) or {}).get(name), path)


def follow_exports(path, tree):
    """A package hands on what it imports from its modules, with their signatures."""
    names = modules[module_of(path)]
    for local, full_name, _ in list(imports_of(tree, path)):
        module, _, name = full_name.rpartition(".")
        origin = modules.get(module) or find_module(module) or {}
        names[local] = names.get(local) or origin.get(name)


sides = json.load(sys.stdin.buffer)
trees = {item["path"]: parse(item) for item in sides["declares"]}
modules = {module_of(path): declarations(tree) for path, tree in trees.items()}
for path in sorted(trees, key=len, reverse=True):
    if path.endswith("__init__.py"):
        follow_exports(path, trees[path])
used = set()
for item in sides["uses"]:
    check_file(item)
if not used and not faults:
    report("", 0, "unused")
json.dump(faults, sys.stdout)
