# A source's keys must be strings.
# level: language
# needs: exceptions, import types, builtin TypeError
# exercises: namespace_init
# since: 3.9
from types import SimpleNamespace

try:
    SimpleNamespace({1: 2})
except TypeError:
    print("TypeError")
