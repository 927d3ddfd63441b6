# An AttributeError inside a property leads to __getattr__ with the property's name.
# level: language
# needs:
# exercises: _Py_slot_tp_getattr_hook
# since:
class C:
    @property
    def p(self):
        return None.other
    def __getattr__(self, n):
        return n
print(C().p)
