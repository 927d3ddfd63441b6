# A source's keys must be strings.
# level: language
# needs:
# exercises: namespace_init
# since:
from types import SimpleNamespace

try:
    SimpleNamespace({1: 2})
except TypeError:
    print("TypeError")
