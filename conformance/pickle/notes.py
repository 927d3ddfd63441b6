# An error says where in the object it arose.
# level: detail
# needs: functions, keyword-arguments, call-unpacking, classes, exceptions, import pickle, builtin list
# exercises: save
# since: 3.14
import pickle
class Broken:
    def __reduce__(self):
        return list, None
try:
    pickle.dumps({"key": [0, (Broken(),)]})
except pickle.PicklingError as error:
    print(error, *error.__notes__, sep="\n")
