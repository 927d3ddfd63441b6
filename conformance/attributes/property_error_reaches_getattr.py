# An AttributeError inside a property leads to __getattr__ with the property's name.
# level: language
# needs: functions, decorators, classes, builtin property
# exercises: _Py_slot_tp_getattr_hook
# since: 3.9
class C:
    @property
    def p(self):
        return None.other
    def __getattr__(self, n):
        return n
print(C().p)
