# Each hook of asynchronous generators is set apart from the other, and must be callable.
# level: language
# needs: keyword-arguments, call-unpacking, exceptions, import sys, builtin TypeError, builtin len, builtin tuple
# exercises: sys_get_asyncgen_hooks_impl, sys_set_asyncgen_hooks
# since: 3.9
import sys
sys.set_asyncgen_hooks(firstiter=print)
sys.set_asyncgen_hooks(finalizer=len)
hooks = sys.get_asyncgen_hooks()
print(hooks.firstiter is print, hooks.finalizer is len)
for name in "firstiter", "finalizer":
    try:
        sys.set_asyncgen_hooks(**{name: 1})
    except TypeError:
        print("TypeError")
sys.set_asyncgen_hooks(None, None)
print(tuple(sys.get_asyncgen_hooks()))
