# Registering with Sequence or Mapping makes a class and its subclasses match.
# level: detail
# needs: classes, inheritance, match, import _collections_abc
# exercises: codegen_match_inner
# since: 3.10
from _collections_abc import Mapping, Sequence
class A:
    pass
class B(A):
    pass
class M:
    pass
Sequence.register(A)
Mapping.register(M)
for v in B(), M():
    match v:
        case [*_]:
            print("sequence")
        case {}:
            print("mapping")
