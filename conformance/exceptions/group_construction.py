# A group checks its members, and is an Exception only if they all are.
# level: detail
# needs:
# exercises: BaseExceptionGroup_new
# since:
class Own(ExceptionGroup):
    pass


for kind in [BaseExceptionGroup, ExceptionGroup, Own]:
    for members in [[KeyError()], (SystemExit(),), [], [1], {KeyError()}]:
        try:
            print(repr(kind("m", members)))
        except (TypeError, ValueError) as refusal:
            print(refusal)
