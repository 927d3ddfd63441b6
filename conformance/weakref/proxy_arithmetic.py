# A proxy forwards arithmetic, on either side.
# level: detail
# needs: classes, inheritance, import weakref, builtin abs, builtin divmod, builtin float, builtin int
# exercises: proxy_add
# since: 3.9
import weakref


class MyFloat(float):
    pass


a = MyFloat(7)
p = weakref.proxy(a)
print(
    p + 1, 1 - p, p * p, p / 2, p // 2, p % 4, divmod(p, 2), 2**p, -p, +p, abs(p), int(p), float(p)
)
