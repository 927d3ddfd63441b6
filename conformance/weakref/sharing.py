# References and proxies without callbacks are shared, and listed first.
# level: detail
# needs: lambda, keyword-arguments, del, classes, inheritance, comprehensions, import _weakref, builtin dict, builtin id
# exercises: get_or_create_weakref
# since: 3.9
from _weakref import getweakrefs, proxy, ref
class C: pass
class R(ref): pass
x = C()
made = dict(old=ref(x, id), sub=R(x), proxy=proxy(x), new=ref(x, id), plain=ref(x))
names = lambda: [name for r in getweakrefs(x) for name in made if made[name] is r]
print(names(), ref(x, None) is made["plain"] is x.__weakref__, proxy(x) is made["proxy"], R(x) is made["sub"])
del made["plain"], made["sub"]
print(names())
