# References and proxies are counted and listed.
# level: language
# needs: classes, import weakref, builtin id, builtin len
# exercises: _PyWeakref_GetWeakrefCount
# since: 3.9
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
