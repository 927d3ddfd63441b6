# An empty __mro_entries__ removes the base.
# level: language
# needs:
# exercises: update_bases
# since:
class P:
    def __mro_entries__(self, bases):
        return ()
class C(P(), P()):
    pass
print(C.__bases__ == (object,))
