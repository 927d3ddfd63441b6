# args takes any iterable and stores a tuple, which str follows.
# level: language
# needs:
# exercises: BaseException_args_set_impl
# since:
e = Exception("old")
e.args = ["new"]
print(e.args, e)
try:
    e.args = 1
except TypeError:
    print("TypeError")
