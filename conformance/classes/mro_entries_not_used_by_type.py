# type() does not resolve __mro_entries__.
# level: language
# needs:
# exercises: type_new_get_bases
# since:
class P:
    def __mro_entries__(self, bases):
        return ()
try:
    type("C", (P(),), {})
except TypeError:
    print("TypeError")
