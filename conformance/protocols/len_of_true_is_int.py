# len gives a plain int when __len__ returns a bool.
# level: language
# needs:
# exercises: builtin_len
# since:
class C:
    def __len__(self):
        return True
print(len(C()))
