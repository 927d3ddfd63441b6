# References and proxies are counted and listed.
# level: language
# needs:
# exercises: _PyWeakref_GetWeakrefCount
# since:
import weakref


class Plain:
    pass


a = Plain()
r = weakref.ref(a, id)
p = weakref.proxy(a)
print(
    weakref.getweakrefcount(a),
    len(weakref.getweakrefs(a)),
    weakref.getweakrefcount(1),
    weakref.getweakrefs(1),
)
