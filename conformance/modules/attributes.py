# A module can compute its missing attributes.
# level: detail
# needs: functions, lambda, variadic-parameters, exceptions, import sys, builtin Exception, builtin eval, builtin repr, builtin str, builtin type
# exercises: _Py_module_getattro_impl
# since: 3.10
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

import sys
m = type(sys)('m', 'doc')
attempt("vars(m)", "m", "m.x", "m.__annotations__", "type(sys).__new__(type(sys)).x", "type(sys)(1)")
m.__getattr__, m.__dir__ = str.upper, lambda: ['b', 'a']
attempt("m.x", "dir(m)")
