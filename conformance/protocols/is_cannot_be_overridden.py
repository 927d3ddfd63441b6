# is never calls __eq__.
# level: language
# needs:
# exercises: IS_OP
# since:
class C:
    def __eq__(self, o):
        raise KeyError
print(C() is None, C() is not C)
