# Views cannot be pickled or copied.
# level: detail
# needs:
# exercises: dictview_repr
# since:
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
