# args takes any iterable and stores a tuple, which str follows.
# level: language
# needs: exceptions, builtin Exception, builtin TypeError
# exercises: BaseException_args_set_impl
# since: 3.9
e = Exception("old")
e.args = ["new"]
print(e.args, e)
try:
    e.args = 1
except TypeError:
    print("TypeError")
