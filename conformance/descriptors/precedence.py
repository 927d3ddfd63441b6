# A data descriptor goes before the instance's dict, and any other after it.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, classes, inheritance, descriptors, exceptions, builtin Exception, builtin eval, builtin repr, builtin type, builtin vars
# exercises: _PyObject_GenericGetAttrWithDict
# since: 3.9
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class Get:
    def __get__(self, instance, owner): return 'descriptor'
class Data(Get):
    def __delete__(self, instance): pass
class SetOnly:
    def __set__(self, instance, value): pass
class A: get, data, set_only = Get(), Data(), SetOnly()
a = A()
vars(a).update(get=1, data=2, set_only=3)
attempt("a.get", "a.data", "a.set_only", "setattr(a, 'data', 1)", "delattr(a, 'set_only')")
