# In-place operations on a set and itself.
for name in ("__ior__", "__iand__", "__isub__", "__ixor__", "__init__"):
    s = {1, 2}
    getattr(s, name)(s)
    print(name, s)
