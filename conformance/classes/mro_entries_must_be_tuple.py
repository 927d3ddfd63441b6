# __mro_entries__ must return a tuple.
# level: language
# needs: functions, classes, inheritance, exceptions, builtin TypeError, builtin object
# exercises: update_bases
# since: 3.9
class P:
    def __mro_entries__(self, bases):
        return [object]
try:
    class C(P()):
        pass
except TypeError:
    print("TypeError")
