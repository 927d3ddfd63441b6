# A group checks its members, and is an Exception only if they all are.
# level: detail
# needs: classes, inheritance, exceptions, sets, builtin BaseExceptionGroup, builtin ExceptionGroup, builtin KeyError, builtin SystemExit, builtin TypeError, builtin ValueError, builtin repr
# exercises: BaseExceptionGroup_new
# since: 3.11
class Own(ExceptionGroup):
    pass


for kind in [BaseExceptionGroup, ExceptionGroup, Own]:
    for members in [[KeyError()], (SystemExit(),), [], [1], {KeyError()}]:
        try:
            print(repr(kind("m", members)))
        except (TypeError, ValueError) as refusal:
            print(refusal)
