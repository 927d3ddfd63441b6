# Views cannot be pickled or copied.
# level: detail
# needs: exceptions, import copy, import pickle, builtin TypeError
# exercises: dictview_repr
# since: 3.9
import copy
import pickle

try:
    copy.copy({}.keys())
except TypeError as e:
    print(e)
try:
    pickle.dumps({}.items())
except TypeError as e:
    print(e)
