# A cycle through a context's value, a token and a default is collected.
# level: detail
# needs: functions, keyword-arguments, del, classes, finalizers, import contextvars, import gc
# exercises: context_tp_traverse
# since: 3.9
import contextvars
import gc


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


a = Noisy("a")
v = contextvars.ContextVar("v", default=a)
a.context = contextvars.Context()
a.token = a.context.run(v.set, a)
del a, v
gc.collect()
print("after")
