# An empty __mro_entries__ removes the base.
# level: language
# needs: functions, classes, inheritance, multiple-inheritance, builtin object
# exercises: update_bases
# since: 3.9
class P:
    def __mro_entries__(self, bases):
        return ()
class C(P(), P()):
    pass
print(C.__bases__ == (object,))
