# A key that is no string in a class's dict gives a RuntimeWarning.
# level: detail
# needs:
# exercises: type_new_impl
# since:
import warnings
warnings.simplefilter("error")
try:
    type("C", (), {1: 2})
except RuntimeWarning as e:
    print(e)
