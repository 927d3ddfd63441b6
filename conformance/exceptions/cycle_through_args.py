# The collector frees an exception that is in its own args.
# level: detail
# needs: functions, del, classes, inheritance, finalizers, import gc, builtin Exception
# exercises: BaseException_traverse
# since: 3.9
import gc


class Noisy(Exception):
    def __del__(self):
        print("finalised")


error = Noisy()
error.args = (error,)
del error
print(gc.collect() > 0)
