# subgroup takes a function, and drops nested groups that end up empty.
# level: language
# needs:
# exercises: BaseExceptionGroup_subgroup_impl
# since:
g = ExceptionGroup("m", [KeyError(1), ExceptionGroup("n", [KeyError(2)])])
def is_one(e):
    return e.args == (1,)
print(g.subgroup(is_one).exceptions == g.exceptions[:1])
