# split gives None for an empty side.
# level: language
# needs: builtin ExceptionGroup, builtin KeyError, builtin ValueError
# exercises: BaseExceptionGroup_split_impl
# since: 3.11
g = ExceptionGroup("m", [KeyError()])
print(g.split(KeyError)[1], g.split(ValueError)[0], g.subgroup(ValueError))
