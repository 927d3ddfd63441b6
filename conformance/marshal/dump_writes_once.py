# dump writes once, and not at all for a bad value.
# level: detail
# needs:
# exercises: marshal_dump_impl
# since:
import marshal


class F:
    def write(self, data):
        print(data)


marshal.dump([1, None], F(), 2)
try:
    marshal.dump([1, F], F())
except ValueError as e:
    print(e)
