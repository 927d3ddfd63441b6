# The target gets what the in-place method returns, even None.
# level: language
# needs:
# exercises: binary_iop1
# since:
class C:
    def __iadd__(self, o):
        pass
c = C()
c += 1
print(c)
