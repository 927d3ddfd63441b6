# A group's str counts its direct members, and its repr keeps the kind of sequence.
# level: detail
# needs: builtin ExceptionGroup, builtin KeyError, builtin repr
# exercises: BaseExceptionGroup_str
# since: 3.13
leaves = [KeyError(1)]
g = ExceptionGroup("m", leaves)
leaves.clear()
print(g, repr(g), g.args)
print(ExceptionGroup("", (g, g)), repr(ExceptionGroup("t", (KeyError(),))), ExceptionGroup[KeyError])
