# __mro_entries__ must return a tuple.
# level: language
# needs:
# exercises: update_bases
# since:
class P:
    def __mro_entries__(self, bases):
        return [object]
try:
    class C(P()):
        pass
except TypeError:
    print("TypeError")
