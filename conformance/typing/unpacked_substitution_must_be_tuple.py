# A parameter that claims to be an unpacked TypeVarTuple must give a tuple.
# level: detail
# needs: functions, classes, exceptions, builtin TypeError, builtin list
# exercises: _Py_subs_parameters
# since: 3.13
class P:
    __typing_is_unpacked_typevartuple__ = True
    def __typing_subst__(self, arg):
        return arg
try:
    list[P()][1]
except TypeError as e:
    print(e)
