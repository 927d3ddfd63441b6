# dump writes once, and not at all for a bad value.
# level: detail
# needs: functions, classes, exceptions, import marshal, builtin ValueError
# exercises: marshal_dump_impl
# since: 3.9
import marshal


class F:
    def write(self, data):
        print(data)


marshal.dump([1, None], F(), 2)
try:
    marshal.dump([1, F], F())
except ValueError as e:
    print(e)
