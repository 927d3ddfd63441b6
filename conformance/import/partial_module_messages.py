# While a module is initialising, its errors suggest a circular import.
# level: detail
# needs: classes, exceptions, import sys, builtin AttributeError, builtin ImportError, builtin type
# exercises: _Py_module_getattro_impl
# since: 3.13
import sys
class Spec:
    _initializing = True
    has_location = False
    origin = "/elsewhere/m.py"
m = sys.modules["m"] = type(sys)("m")
m.__spec__ = Spec
for Spec.has_location in False, True:
    try:
        m.x
    except AttributeError as e:
        print(e)
    try:
        from m import x
    except ImportError as e:
        print(e)
Spec._initializing, Spec._uninitialized_submodules = False, ["x"]
try:
    m.x
except AttributeError as e:
    print(e)
