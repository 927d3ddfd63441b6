# A proxy calls its mapping's own methods by name.
# level: detail
# needs: functions, variadic-parameters, classes, inheritance, builtin dict, builtin type
# exercises: mappingproxy_get
# since: 3.9
class M(dict):
    def get(self, *a):
        return a
    def copy(self):
        return "copy"
    def keys(self):
        return "keys"
p = type(type.__dict__)(M())
print(p.get(1), p.get(1, 2), p.copy(), p.keys(), p | p)
