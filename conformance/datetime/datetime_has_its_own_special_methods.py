# datetime has comparison, hash and repr methods of its own, which refuse a plain date.
# level: detail
# needs: exceptions, comprehensions, import datetime, builtin TypeError, builtin vars
# exercises: add_operators
# since: 3.9
import datetime
print([name for name in ("__repr__", "__hash__", "__eq__", "__lt__") if name in vars(datetime.datetime)])
try:
    datetime.datetime.__repr__(datetime.date.min)
except TypeError as error:
    print(error)
