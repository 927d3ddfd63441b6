# keys() must return an iterable.
# level: detail
# needs: functions, call-unpacking, classes, exceptions, builtin TypeError, builtin dict
# exercises: method_output_as_list
# since: 3.9
class M:
    def keys(self):
        return 1
try:
    dict(**M())
except TypeError as e:
    print(e)
