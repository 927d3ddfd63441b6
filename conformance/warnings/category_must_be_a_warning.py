# The category is a subclass of Warning.
# level: language
# needs:
# exercises: get_category
# since:
import warnings

try:
    warnings.warn("text", KeyError)
except TypeError:
    print("TypeError")
try:
    warnings.warn("text", 1)
except TypeError:
    print("TypeError")
