# Registering with Sequence or Mapping makes a class and its subclasses match.
# level: detail
# needs:
# exercises: codegen_match_inner
# since:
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
