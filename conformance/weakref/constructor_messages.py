# ref takes one or two arguments, by position.
# level: detail
# needs:
# exercises: parse_weakref_init_args
# since:
import weakref


class Plain:
    pass


a = Plain()
try:
    weakref.ref()
except TypeError as e:
    print(e)
try:
    weakref.ref(a, None, None)
except TypeError as e:
    print(e)
try:
    weakref.ref(a, callback=None)
except TypeError as e:
    print(e)
