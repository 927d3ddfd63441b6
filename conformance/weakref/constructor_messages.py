# ref takes one or two arguments, by position.
# level: detail
# needs: keyword-arguments, classes, exceptions, import weakref, builtin TypeError
# exercises: parse_weakref_init_args
# since: 3.9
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
