# subgroup takes a function, and drops nested groups that end up empty.
# level: language
# needs: functions, slices, builtin ExceptionGroup, builtin KeyError
# exercises: BaseExceptionGroup_subgroup_impl
# since: 3.11
g = ExceptionGroup("m", [KeyError(1), ExceptionGroup("n", [KeyError(2)])])
def is_one(e):
    return e.args == (1,)
print(g.subgroup(is_one).exceptions == g.exceptions[:1])
