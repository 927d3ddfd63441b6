# A length must fit an index, and a huge negative one is just negative.
# level: detail
# needs: functions, classes, exceptions, big-ints, builtin OverflowError, builtin ValueError, builtin len
# exercises: slot_sq_length
# since: 3.9
class C:
    def __len__(self):
        return n
n = 2 ** 63
try:
    len(C())
except OverflowError as e:
    print(e)
n = -2 ** 70
try:
    len(C())
except ValueError as e:
    print(e)
