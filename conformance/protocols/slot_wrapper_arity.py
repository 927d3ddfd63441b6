# Slot wrappers count their arguments and refuse keywords.
# level: detail
# needs: keyword-arguments, exceptions, builtin TypeError, builtin object
# exercises: check_num_args
# since: 3.14
try:
    (1).__add__()
except TypeError as e:
    print(e)
try:
    (1).__neg__(1)
except TypeError as e:
    print(e)
try:
    (1).__pow__()
except TypeError as e:
    print(e)
try:
    (1).__add__(value=1)
except TypeError as e:
    print(e)
try:
    [].__setitem__(0)
except TypeError as e:
    print(e)
try:
    [].__delitem__()
except TypeError as e:
    print(e)
try:
    object().__setattr__("a")
except TypeError as e:
    print(e)
