# __bool__ must return True or False.
# level: language
# needs:
# exercises: slot_nb_bool
# since:
class C:
    def __bool__(self):
        return 1
try:
    bool(C())
except TypeError:
    print("TypeError")
