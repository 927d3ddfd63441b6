# __bool__ comes before __len__, also that of a built-in base.
# level: language
# needs:
# exercises: slot_nb_bool
# since:
class L(list):
    def __bool__(self):
        return True
print(bool(L()), not L())
