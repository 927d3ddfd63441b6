# Only AttributeError from __getattribute__ leads to __getattr__.
# level: language
# needs: functions, classes, exceptions, builtin AttributeError, builtin KeyError
# exercises: _Py_slot_tp_getattr_hook
# since: 3.9
class C:
    def __getattribute__(self, n):
        raise AttributeError if n == "a" else KeyError
    def __getattr__(self, n):
        return "fallback"
print(C().a)
try:
    C().b
except KeyError:
    print("KeyError")
