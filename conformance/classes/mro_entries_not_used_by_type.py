# type() does not resolve __mro_entries__.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin type
# exercises: type_new_get_bases
# since: 3.9
class P:
    def __mro_entries__(self, bases):
        return ()
try:
    type("C", (P(),), {})
except TypeError:
    print("TypeError")
