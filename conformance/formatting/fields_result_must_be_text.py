# __format__ must return text.
# level: language
# needs:
# exercises: render_field
# since:
class A:
    def __format__(self, spec):
        return 1


try:
    "{}".format(A())
except TypeError:
    print("TypeError")
