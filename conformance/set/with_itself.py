# In-place operations on a set and itself.
# level: detail
# needs: sets, builtin getattr
# exercises: set_isub, set_ixor
# since: 3.9
for name in ("__ior__", "__iand__", "__isub__", "__ixor__", "__init__"):
    s = {1, 2}
    getattr(s, name)(s)
    print(name, s)
