# A subclass of type does not have the one-argument form.
# level: language
# needs:
# exercises: type_new
# since:
class M(type):
    pass
try:
    M(1)
except TypeError:
    print("TypeError")
