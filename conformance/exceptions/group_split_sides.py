# split gives None for an empty side.
# level: language
# needs:
# exercises: BaseExceptionGroup_split_impl
# since:
g = ExceptionGroup("m", [KeyError()])
print(g.split(KeyError)[1], g.split(ValueError)[0], g.subgroup(ValueError))
