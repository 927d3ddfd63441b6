# The error that led to __getattr__ is not the context of its own.
# level: detail
# needs: functions, decorators, classes, exceptions, exception-chaining, builtin AttributeError, builtin property
# exercises: _Py_slot_tp_getattr_hook
# since: 3.9
class C:
    @property
    def p(self):
        raise AttributeError("first")
    def __getattr__(self, n):
        raise AttributeError("second")
try:
    C().p
except AttributeError as e:
    print(e, e.__context__)
