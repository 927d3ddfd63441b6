# Any error from a namespace's __delitem__ becomes a NameError.
# level: detail
# needs:
# exercises: DELETE_NAME
# since:
class NS(dict):
    def __delitem__(self, k):
        raise ValueError
try:
    exec("del x", {}, NS())
except NameError as e:
    print(e)
