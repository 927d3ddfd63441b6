# A group made from another kind of sequence remembers that sequence's repr.
# level: detail
# needs: functions, classes, builtin ExceptionGroup, builtin KeyError, builtin repr
# exercises: BaseExceptionGroup_new
# since: 3.13
class S:
    def __getitem__(self, i):
        return [KeyError()][i]
    def __repr__(self):
        print("repr")
        return "S()"
g = ExceptionGroup("m", S())
print("made")
print(repr(g))
