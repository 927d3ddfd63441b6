# A group made from another kind of sequence remembers that sequence's repr.
# level: detail
# needs:
# exercises: BaseExceptionGroup_new
# since:
class S:
    def __getitem__(self, i):
        return [KeyError()][i]
    def __repr__(self):
        print("repr")
        return "S()"
g = ExceptionGroup("m", S())
print("made")
print(repr(g))
