# keys() must return an iterable.
# level: detail
# needs:
# exercises: method_output_as_list
# since:
class M:
    def keys(self):
        return 1
try:
    dict(**M())
except TypeError as e:
    print(e)
