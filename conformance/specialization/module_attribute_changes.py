# A hot load from a module sees new values and deletions.
# level: detail
# needs: functions, lambda, del, comprehensions, builtin __import__, builtin range, builtin type
# exercises: LOAD_ATTR_MODULE
# since: 3.9
module = type(__import__("sys"))("m")
module.x = 1
def read():
    return [module.x for _ in range(10)][-1]
print(read())
module.x = 2
print(read())
del module.x
module.__getattr__ = lambda name: "fallback"
print(read())
