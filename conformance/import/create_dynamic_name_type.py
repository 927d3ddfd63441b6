# An extension module's name must be a string.
# level: detail
# needs: classes, exceptions, bytes, import _imp, builtin TypeError
# exercises: _imp_create_dynamic_impl
# since: 3.13
import _imp
class Spec:
    origin = "nowhere"
for Spec.name in 1, b"name", None:
    try:
        _imp.create_dynamic(Spec)
    except TypeError as error:
        print(error)
