# A module's __getattr__ supplies missing names, also to from.
# level: language
# needs: functions, exceptions, builtin AttributeError, builtin ImportError, builtin dir
# exercises: _Py_module_getattro_impl
# since: 3.9
import _lazy
from _lazy import made
print(made, _lazy.made, dir(_lazy))
try:
    _lazy.other
except AttributeError:
    print("AttributeError")
try:
    from _lazy import other
except ImportError:
    print("ImportError")
