# An error says where in the object it arose.
# level: detail
# needs:
# exercises: save
# since:
import pickle
class Broken:
    def __reduce__(self):
        return list, None
try:
    pickle.dumps({"key": [0, (Broken(),)]})
except pickle.PicklingError as error:
    print(error, *error.__notes__, sep="\n")
