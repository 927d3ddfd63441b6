# Only the proxy of a callable is callable.
# level: language
# needs: functions, keyword-arguments, classes, import weakref, builtin callable
# exercises: proxy_call
# since: 3.9
import weakref


class Plain:
    pass


a = Plain()


def f(x, y):
    return x - y


print(callable(weakref.proxy(a)), weakref.proxy(f)(3, y=1))
