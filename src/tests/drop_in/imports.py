"""Prints each module of the library that cannot be imported, and the module that it misses."""

import importlib
import pkgutil
import sys
import warnings

# Importing these opens a browser, prints a poem or starts a program.
UNSAFE = ("antigravity", "this", "idlelib", "turtledemo")


def visit(name: str) -> None:
    try:
        module = importlib.import_module(name)
    except Exception as error:
        print(name, getattr(error.__context__ or error, "name", None))
        return
    for child in pkgutil.iter_modules(getattr(module, "__path__", [])):
        if child.name != "__main__":
            visit(f"{name}.{child.name}")


warnings.simplefilter("ignore")
for top in sorted(sys.stdlib_module_names - set(UNSAFE)):
    visit(top)
