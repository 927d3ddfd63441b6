# Any error from a namespace's __delitem__ becomes a NameError.
# level: detail
# needs: functions, del, classes, inheritance, exceptions, builtin NameError, builtin ValueError, builtin dict, builtin exec
# exercises: DELETE_NAME
# since: 3.9
class NS(dict):
    def __delitem__(self, k):
        raise ValueError
try:
    exec("del x", {}, NS())
except NameError as e:
    print(e)
