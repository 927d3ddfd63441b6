# The old form of throw builds the exception from a class and a value.
# level: detail
# needs: exceptions, generator-expressions, import warnings, builtin DeprecationWarning, builtin KeyError, builtin LookupError, builtin TypeError, builtin ValueError, builtin repr
# exercises: _gen_throw
# since: 3.12
import warnings
warnings.simplefilter("ignore")
for value in None, 1, (1, 2), KeyError(3), ValueError(4):
    try:
        (x for x in "").throw(LookupError, value, None)
    except LookupError as e:
        print(repr(e))
try:
    (x for x in "").throw(KeyError(), 1)
except TypeError as e:
    print(e)
try:
    (x for x in "").throw(KeyError, 1, 2)
except TypeError as e:
    print(e)
warnings.simplefilter("error")
try:
    (x for x in "").throw(KeyError, 1)
except DeprecationWarning as e:
    print(e)
