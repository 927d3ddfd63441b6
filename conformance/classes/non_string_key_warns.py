# A key that is no string in a class's dict gives a RuntimeWarning.
# level: detail
# needs: exceptions, import warnings, builtin RuntimeWarning, builtin type
# exercises: type_new_impl
# since: 3.13
import warnings
warnings.simplefilter("error")
try:
    type("C", (), {1: 2})
except RuntimeWarning as e:
    print(e)
