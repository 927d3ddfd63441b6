# A native module makes its types at import, even those that it has no name for.
# level: detail
# needs: comprehensions, import _sre, import _struct, builtin object
# exercises: sre_exec
# since: 3.9
import _sre, _struct
names = [cls.__name__ for cls in object.__subclasses__()]
print("SRE_Scanner" in names, "unpack_iterator" in names)
