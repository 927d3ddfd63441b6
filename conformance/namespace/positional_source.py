# A mapping or pairs may come before the keywords.
# level: language
# needs:
# exercises: namespace_init
# since:
from types import SimpleNamespace

print(SimpleNamespace({"a": 1}, b=2), SimpleNamespace([("a", 1)], a=2))
try:
    SimpleNamespace({}, {})
except TypeError:
    print("TypeError")
