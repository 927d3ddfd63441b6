# Any object with __typing_subst__ is a parameter, and may prepare the arguments.
# level: detail
# needs: functions, classes, builtin list, builtin set
# exercises: _Py_subs_parameters
# since: 3.11
class P:
    def __typing_subst__(self, arg):
        print("subst", arg)
        return arg * 2
    def __typing_prepare_subst__(self, alias, args):
        print("prepare", args)
        return args[0] + 1
p = P()
print(list[p, set[p]][1])
