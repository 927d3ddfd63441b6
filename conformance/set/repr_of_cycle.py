# A set reached from its own member prints as set(...).
# level: language
# needs:
# exercises: set_repr_lock_held
# since:
class A:
    def __repr__(self):
        return repr(s)


s = {A()}
print(s)
