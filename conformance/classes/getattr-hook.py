# __getattr__ is tried only after an AttributeError.
# level: detail
# needs: functions, variadic-parameters, decorators, classes, exceptions, builtin AttributeError, builtin Exception, builtin KeyError, builtin eval, builtin property, builtin repr, builtin type
# exercises: _Py_slot_tp_getattr_hook
# since: 3.11
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class A:
    @property
    def missing(self): raise AttributeError('inner')
    @property
    def broken(self): raise KeyError('inner')
    def __getattr__(self, name): return 'hook ' + name
attempt("A().x", "A().missing", "A().broken", "A.x", "getattr(A(), 1)")
