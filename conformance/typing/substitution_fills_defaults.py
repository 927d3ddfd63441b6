# Missing arguments are taken from defaults, and None and strings are converted.
# level: detail
# needs:
# exercises: typevar_typing_prepare_subst_impl
# since:
def f[K, V = bytes]():
    return dict[K, V]
print(f()[int], f()[None, "Name"])
