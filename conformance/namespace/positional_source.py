# A mapping or pairs may come before the keywords.
# level: language
# needs: keyword-arguments, exceptions, import types, builtin TypeError
# exercises: namespace_init
# since: 3.13
from types import SimpleNamespace

print(SimpleNamespace({"a": 1}, b=2), SimpleNamespace([("a", 1)], a=2))
try:
    SimpleNamespace({}, {})
except TypeError:
    print("TypeError")
