# A member that is a C int keeps the low bits of a value, and warns only if they were not all.
# level: detail
# needs: exceptions, import io, import pickle, import warnings, builtin RuntimeWarning
# exercises: PyMember_SetOne
# since: 3.9
import io
import pickle
import warnings

warnings.simplefilter("error")
pickler = pickle.Pickler(io.BytesIO())
for value in 2**31 - 1, 2**31, -2**31, 2**32 + 5:
    try:
        pickler.fast = value
    except RuntimeWarning as warning:
        print(warning)
    print(pickler.fast)
