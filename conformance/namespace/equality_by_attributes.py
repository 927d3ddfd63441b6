# Namespaces are equal when their attributes are, and have no order or hash.
# level: language
# needs: keyword-arguments, exceptions, import types, builtin TypeError, builtin hash
# exercises: namespace_richcompare
# since: 3.9
from types import SimpleNamespace

print(
    SimpleNamespace(a=1, b=2) == SimpleNamespace(b=2, a=1),
    SimpleNamespace(a=1) != SimpleNamespace(a=2),
    SimpleNamespace() == {},
)
try:
    SimpleNamespace() < SimpleNamespace()
except TypeError:
    print("TypeError")
try:
    hash(SimpleNamespace())
except TypeError:
    print("TypeError")
