# The category is a subclass of Warning.
# level: language
# needs: exceptions, import warnings, builtin KeyError, builtin TypeError
# exercises: get_category
# since: 3.9
import warnings

try:
    warnings.warn("text", KeyError)
except TypeError:
    print("TypeError")
try:
    warnings.warn("text", 1)
except TypeError:
    print("TypeError")
