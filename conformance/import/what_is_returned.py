# Without a fromlist, __import__ returns the first component of the name.
# level: language
# needs: keyword-arguments, import sys, builtin __import__, builtin type
# exercises: PyImport_ImportModuleLevelObject
# since: 3.9
import sys

for name in "a", "a.b", "a.b.c":
    sys.modules[name] = type(sys)(name)
print(__import__("a.b.c").__name__, __import__("a.b.c", fromlist=["x"]).__name__)
print(__import__("b.c", {"__package__": "a"}, None, (), 1).__name__)
print(__import__("", {"__package__": "a.b"}, None, (), 2).__name__)
